#include "playproof/adapter.hpp"

#include "layers/monkey/fuzzer.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

constexpr int beat_ticks = 20;
constexpr int beats = 15;

struct Dance {
  double x = 0;
  int ticks = 0;
  bool tripped = false;
  int bows = 0;
};
PLAYPROOF_FIELDS(Dance, x, ticks, tripped, bows)

/// Only Space on every beat gets to the end, where one may bow. A restart forgets to clear the
/// bows.
struct Dancer {
  struct World {};
  using State = Dance;
  static constexpr std::string_view name = "dancer";

  static Controls controls() { return {.keys = {Key::space, Key::b, Key::r}}; }
  static State init(const World& /*world*/, std::uint32_t /*seed*/) { return {}; }

  static void step(const World& /*world*/, State& state, const Input& input) {
    if (input.pressed(Key::r)) {
      state = {.bows = state.bows};
    } else if (state.x == beats) {
      state.bows = std::min(state.bows + (input.pressed(Key::b) ? 1 : 0), 3);
    } else if (!state.tripped) {
      state.tripped = input.pressed(Key::space) != (++state.ticks % beat_ticks == 0);
      state.x += !state.tripped && input.pressed(Key::space) ? 1 : 0;
    }
  }

  static void declare_checks(Checks<World, State>& checks) {
    checks.invariant("ends-upright", [](const World&, const State& was, const State& is) {
      return was.x < beats && is.x == beats && is.bows == 3 ? Problem("it bows already")
                                                            : Problem();
    });
  }
};

TEST_CASE("what one round leaves over meets a stored route in the next") {
  const Project project("/nonexistent", {{.game = make_game<Dancer>()}});
  Trail guide{.setup = {.game = "dancer"}, .opening = std::string(start_opening)};
  for (int beat = 0; beat < beats; ++beat) {
    guide.route.ticks += beat_ticks - 1;
    guide.route.add(Event::key_down(Key::space));
    guide.route.add(Event::key_up(Key::space));
    ++guide.route.ticks;
  }
  SliceProgress progress;
  const LaneState state = run_slice(project, {.setup = guide.setup, .seed = 1, .guides = {guide}},
                                    {}, {.until_ticks = 300'000, .draws = false}, progress);
  REQUIRE(state.sightings.size() == 1);
  CHECK(state.sightings[0].failure.signature == "invariant/ends-upright");
}

}  // namespace
}  // namespace playproof
