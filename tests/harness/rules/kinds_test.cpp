// Each kind of rule that the SDK offers, on a game whose tuning plants one fault at a time.
#include <fmt/core.h>

#include "playproof/adapter.hpp"
#include "playproof/draw_list.hpp"
#include "playproof/rules.hpp"

#include "core/declared_rules.hpp"
#include "project/project.hpp"
#include "testing/catch.hpp"

namespace playproof::purse {

enum class Bug : std::uint8_t {
  none,
  keeps_coins,
  forgets_best,
  leaves_a_field_out,
  mute_pays,
  wrong_figure,
  lingers,
  silent,
  noisy,
  never_ends,
  pays_double
};

struct Tuning {
  int bug = 0;
};
PLAYPROOF_FIELDS(Tuning, bug)

struct World {
  Tuning tuning;
  bool has(Bug bug) const { return tuning.bug == static_cast<int>(bug); }
};

struct State {
  int coins = 0;
  int best = 0;
  int rounds = 0;
  bool muted = false;
};
PLAYPROOF_FIELDS(State, coins, best, rounds, muted)

/// Space takes one of three coins, R restarts, and M mutes.
struct Purse {
  using World = purse::World;
  using State = purse::State;
  static constexpr std::string_view name = "purse";

  static Controls controls() { return {.keys = {Key::space, Key::r, Key::m}}; }
  static State init(const World& /*world*/, std::uint32_t /*seed*/) { return {}; }

  static void step(const World& world, State& state, const Input& input) {
    state.muted = state.muted != input.pressed(Key::m);
    if (input.pressed(Key::r)) {
      ++state.rounds;
      state.coins = world.has(Bug::keeps_coins) ? state.coins : 0;
      state.best = world.has(Bug::forgets_best) ? 0 : state.best;
    } else if (input.pressed(Key::space) || (input.pressed(Key::m) && world.has(Bug::mute_pays))) {
      state.coins = std::min(world.has(Bug::never_ends) ? 2 : 3,
                             state.coins + (world.has(Bug::pays_double) ? 2 : 1));
      state.best = std::max(state.best, state.coins);
    }
  }

  static void draw(const World& world, const State& state, const View& /*view*/, DrawList& list) {
    list.text("hud.coins",
              fmt::format("{} of 3", world.has(Bug::wrong_figure) ? state.best : state.coins),
              {8, 20}, {});
    for (int coin = world.has(Bug::lingers) ? 0 : state.coins; coin < 3; ++coin) {
      const auto item = list.label("coin");
      list.fill_circle({20.0 * coin, 60}, 8, rgb(0xFFB347));
    }
  }

  static void sound(const World& world, const State& before, const State& after, Cues& cues) {
    if ((after.coins > before.coins && !world.has(Bug::silent)) || world.has(Bug::noisy)) {
      cues.play("chink", {.hz = 880, .seconds = 0.1});
    }
  }

  static void declare_checks(Checks<World, State>& checks) {
    checks.step_rule(
        "a-press-takes-one",
        [](const World&, const State& before, const State& after, const Input& input) -> Problem {
          return Claims().within("the coins taken", after.coins - before.coins,
                                 input.pressed(Key::r) ? -3 : 0, 1);
        });
    earned_rule(checks, "best-is-kept",
                [](const World&, const State& state) { return state.best; });
    const auto fresh = [](const World&, const State&) { return State(); };
    const auto restarts = [](Bug bug, bool has_it) {
      return [=](const World& world, const State& before, const State& after) {
        return after.rounds > before.rounds && world.has(bug) == has_it;
      };
    };
    restart_rule(checks, "restart", restarts(Bug::leaves_a_field_out, false), fresh,
                 {.keeps = {"best"}, .resets = {"coins"}, .varies = {"rounds", "muted"}});
    restart_rule(checks, "careless", restarts(Bug::leaves_a_field_out, true), fresh,
                 {.keeps = {"best"}, .resets = {"coins"}, .varies = {"rounds"}});
    input_rule(checks, "input", [](const World&, const State&) { return true; },
               {{.keys = {Key::m}, .changes = {"muted"}},
                {.keys = {Key::space}, .changes = {"coins", "best"}},
                {.keys = {Key::r}, .changes = {"*"}}});
    figure_rule(checks, "hud.coins", [](const World&, const State& state) {
      return only_if(true, {state.coins, 3});
    });
    drawn_rule(checks, "coin", [](const World&, const State& state) { return 3 - state.coins; });
    sound_rule(checks, "chink", [](const World&, const State& before, const State& after) {
      return after.coins > before.coins;
    });
    checks.ending("a-full-purse", 10,
                  [](const World&, const State& state) { return state.coins == 3; });
  }
};

/// The first failure of a short round.
std::string verdict_with(Bug bug) {
  const Project project("/nonexistent", {{.game = make_game<Purse>()}});
  Session session(project,
                  {.game = "purse", .tunes = {{"bug", std::to_string(static_cast<int>(bug))}}});
  std::int64_t ticks = 0;
  for (const Key key : {Key::space, Key::m, Key::r, Key::space}) {
    session.send(Event::key_down(key));
    std::optional<Failure> failure = session.step();
    session.send(Event::key_up(key));
    failure = failure ? failure : session.step();
    DrawList frame(View{});
    session.instance().draw({}, frame);
    failure = failure ? failure : picture_failure(session, frame);
    failure = failure ? failure : ending_failure(session, ticks);
    if (failure) {
      return failure->signature + ": " + failure->happened;
    }
  }
  return "";
}

TEST_CASE("each kind of rule holds of a sound game, and names its fault") {
  CHECK(verdict_with(Bug::none).empty());
  CHECK_THAT(verdict_with(Bug::keeps_coins),
             contains("a restart must reset coins to 0, but it is 1"));
  CHECK_THAT(verdict_with(Bug::leaves_a_field_out),
             contains("does not say whether a restart keeps or resets muted"));
  CHECK_THAT(verdict_with(Bug::forgets_best), contains("what was earned fell from 1 to 0"));
  CHECK_THAT(verdict_with(Bug::mute_pays), contains("makes coins 2, which would be 1 without it"));
  CHECK_THAT(verdict_with(Bug::wrong_figure),
             contains("says \"1 of 3\", but the state has 0 and 3"));
  CHECK_THAT(verdict_with(Bug::lingers), contains("3 of coin are drawn, but the state has 2"));
  CHECK_THAT(verdict_with(Bug::silent),
             contains("chink-is-heard") && contains("the sound \"chink\""));
  CHECK(verdict_with(Bug::noisy) != verdict_with(Bug::silent));
  CHECK_THAT(verdict_with(Bug::noisy), contains("chink-is-heard"));
  CHECK_THAT(verdict_with(Bug::never_ends), contains("stuck/a-full-purse"));
  CHECK_THAT(verdict_with(Bug::pays_double),
             contains("the coins taken is 2, and should be from 0 to 1"));
}

}  // namespace playproof::purse
