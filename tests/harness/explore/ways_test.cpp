#include "playproof/adapter.hpp"

#include "layers/reach/search/search.hpp"
#include "project/project.hpp"
#include "testing/catch.hpp"

// A passage with one obstacle, which each kind of input gets past in turn.
namespace playproof::reach {
namespace {

struct Walker {
  int x = 0;
  int taps = 0;
  int ticks_since_tap = 0;
};
PLAYPROOF_FIELDS(Walker, x, taps, ticks_since_tap)

struct Way {
  std::string name;
  Controls controls;
  bool (*passes)(const Walker&, const Input&);
  int length = 60;
};

const Way* current_way = nullptr;

struct Passage {
  struct World {};
  using State = Walker;
  static constexpr std::string_view name = "passage";
  static constexpr int ticks_per_second = 60;

  static Controls controls() { return current_way->controls; }
  static State init(const World& /*world*/, std::uint32_t /*seed*/) { return {}; }

  static void step(const World& /*world*/, State& state, const Input& input) {
    const bool is_tapped = input.pressed(Key::space);
    state.ticks_since_tap = is_tapped ? 0 : std::min(state.ticks_since_tap + 1, 5);
    state.taps = state.ticks_since_tap == 5 ? 0 : std::min(state.taps + (is_tapped ? 1 : 0), 12);
    const double tilt = input.axis(Axis::left_x);
    const int forth = input.active(Key::right) || tilt > 0.2 ? 1 : 0;
    const int next = state.x + forth - (input.active(Key::left) || tilt < -0.2 ? 1 : 0);
    if (next != 30 || next < state.x || current_way->passes(state, input)) {
      state.x = std::clamp(next, 0, current_way->length);
    }
  }

  static void declare_search(Search<World, State>& search) {
    search.goal({.name = "end"},
                [](const World&, const State& state) { return state.x == current_way->length; });
  }
};

Finding outcome_of(const Way& way, SearchRequest request = {}) {
  current_way = &way;
  const Project project("/nonexistent", {{.game = make_game<Passage>()}});
  Session session(project, {});
  request.goals = {0};
  request.limits = {50'000'000, 256 * megabyte};
  return search(session, request).findings.at(0);
}

Controls sticks() {
  return {.axes = {Axis::left_x, Axis::left_y, Axis::right_x, Axis::right_y, Axis::right_trigger}};
}

Controls keys(bool with_idle_ones = false) {
  Controls controls{.keys = {Key::left, Key::right, Key::space, Key::z, Key::x, Key::c}};
  if (with_idle_ones) {
    controls.keys.insert(controls.keys.begin(),
                         {Key::e, Key::f, Key::g, Key::h, Key::i, Key::j, Key::k, Key::l});
  }
  return controls;
}

TEST_CASE("no class of input is left out before a goal is exhausted") {
  const std::vector<Way> ways{
      {"a diagonal", sticks(), [](auto&, auto& in) { return in.axis(Axis::left_y) < -0.5; }},
      {"a slight tilt", sticks(), [](auto&, auto& in) { return in.axis(Axis::left_x) < 0.3; }},
      {"both sticks", sticks(),
       [](auto&, auto& in) {
         return in.axis(Axis::right_x) < -0.3 && in.axis(Axis::right_y) > 0.6;
       }},
      {"half a trigger", sticks(),
       [](auto&, auto& in) { return std::abs(in.axis(Axis::right_trigger) - 0.5) < 0.1; }},
      {"three buttons", keys(),
       [](auto&, auto& in) { return in.held(Key::z) && in.held(Key::x) && in.held(Key::c); }},
      {"a key that acts nowhere else", keys(true), [](auto&, auto& in) { return in.held(Key::j); }},
      {"quick tapping", keys(), [](auto& state, auto&) { return state.taps == 12; }},
  };
  for (const Way& way : ways) {
    CAPTURE(way.name);
    CHECK(outcome_of(way, {.expect_exhaustion = true}).verdict == Verdict::reached);
  }
  for (const Controls& controls : {sticks(), keys(true)}) {
    CHECK(outcome_of({"none", controls, [](auto&, auto&) { return false; }}).verdict ==
          Verdict::exhausted);
  }
}

TEST_CASE("a goal that one held key reaches is among the first things tried") {
  CHECK(outcome_of({"open", keys(true), [](auto&, auto&) { return true; }, 200}).ticks < 3000);
}

TEST_CASE("keys that do nothing cost little") {
  const auto ticks_to_exhaust = [](bool with_idle_keys) {
    return outcome_of({"none", keys(with_idle_keys), [](auto&, auto&) { return false; }}).ticks;
  };
  CHECK(ticks_to_exhaust(true) < 2 * ticks_to_exhaust(false));
}

TEST_CASE("each plain strategy finds an easy goal alone, and a seed always gives the same route") {
  const Way way{"open", keys(), [](auto&, auto&) { return true; }};
  for (const std::string_view strategy : {"holds", "random", "go-explore"}) {
    CAPTURE(strategy);
    const Finding found = outcome_of(way, {.strategies = {strategy}, .seed = 7});
    CHECK(found.verdict == Verdict::reached);
    CHECK(outcome_of(way, {.strategies = {strategy}, .seed = 7}).route == found.route);
  }
}

}  // namespace
}  // namespace playproof::reach
