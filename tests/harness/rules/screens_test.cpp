// The rules about pauses and double taps, on a game whose tuning plants one fault at a time.
#include "playproof/adapter.hpp"
#include "playproof/double_tap.hpp"
#include "playproof/draw_list.hpp"
#include "playproof/pause.hpp"
#include "playproof/rules.hpp"

#include "core/double_taps.hpp"
#include "project/project.hpp"
#include "testing/catch.hpp"

namespace playproof::kiosk {

struct Tuning {
  bool guards = true;
  bool clock_stops = true;
  bool pauses = true;
};
PLAYPROOF_FIELDS(Tuning, guards, clock_stops, pauses)

struct State {
  bool open = false;
  int bought = 0;
  int clock = 0;
  bool paused = false;
  std::uint8_t option = 0;
  TapGuard guard;
};
PLAYPROOF_FIELDS(State, open, bought, clock, paused, option, guard)

constexpr Rect buy_button{900, 600, 60, 60};

/// A tap anywhere opens it, and then one on its button buys.
struct Kiosk {
  struct World {
    Tuning tuning;
  };
  using State = kiosk::State;
  static constexpr std::string_view name = "kiosk";

  static Controls controls() { return {.keys = {Key::pause}, .pointer = true}; }
  static State init(const World& /*world*/, std::uint32_t /*seed*/) { return {}; }

  static void serve(const Tuning& tuning, State& state, const Input& input) {
    if (tuning.pauses && step_pause(state.paused, state.option, input, {}, 1).stands_still) {
      state.clock += tuning.clock_stops ? 0 : 1;
      return;
    }
    ++state.clock;
    for (const Event& event : input.events()) {
      if (event.kind == Event::Kind::pointer_down) {
        state.bought += std::exchange(state.open, true) && buy_button.contains(event.at) ? 1 : 0;
      }
    }
  }

  static void step(const World& world, State& state, const Input& input) {
    guard_against_double_taps(
        state.guard, input, 120, [&] { return state.open && world.tuning.guards; },
        [&](const Input& heeded) { serve(world.tuning, state, heeded); });
  }

  static void draw(const World& /*world*/, const State& state, const View& /*view*/,
                   DrawList& list) {
    if (state.open) {
      list.touch_target("hud.buy", buy_button);
    }
  }

  static void declare_checks(Checks<World, State>& checks) {
    checks.invariant("time-passes",
                     [](const World&, const State& before, const State& after) -> Problem {
                       return Claims().equal("the clock", after.clock, before.clock + 1);
                     });
    checks.double_tap_rule("screens",
                           [](const World&, const State& state) { return state.open ? 1 : 0; });
    pause_rule(checks, [](const State&) { return true; }, {});
  }
};

std::string verdict_with(const std::vector<Tune>& tunes) {
  const Project project("/nonexistent", {{.game = make_game<Kiosk>()}});
  Session session(project, {.game = "kiosk", .tunes = tunes});
  std::int64_t ticks = 0;
  std::optional<Failure> failure = double_tap_failure(session, ticks);
  session.send(Event::key_down(Key::pause));
  failure = failure ? failure : session.step();
  return failure ? failure->signature + ": " + failure->happened : "";
}

TEST_CASE("a double tap that acts on the next screen, and a pause that does not hold, are found") {
  CHECK(verdict_with({}).empty());
  CHECK_THAT(verdict_with({{"guards", "false"}}),
             contains("double-tap/screens: a double tap at (930, 630) makes bought 1"));
  CHECK_THAT(verdict_with({{"clock_stops", "false"}}),
             contains("clock goes from 0 to 1 in a pause"));
  CHECK_THAT(verdict_with({{"pauses", "false"}}), contains("an interruption does not pause"));
}

}  // namespace playproof::kiosk
