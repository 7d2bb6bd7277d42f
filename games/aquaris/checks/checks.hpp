#pragma once

#include "playproof/checks.hpp"
#include "playproof/rules.hpp"

#include "sim/controls.hpp"
#include "sim/state.hpp"

namespace aquaris {

using Checks = pp::Checks<World, State>;

void declare_rules(Checks& checks);
void declare_invariants(Checks& checks);
void declare_laws(Checks& checks);
void declare_presentation(Checks& checks);
void declare_cheats(Checks& checks);

inline bool died(const State& before, const State& after) {
  return after.deaths > before.deaths;
}

inline bool plays_again(const State& before, const State& after) {
  return is_finished(before) && !after.won && after.score == 0;
}

inline void declare_checks(Checks& checks) {
  declare_rules(checks);
  declare_invariants(checks);
  declare_laws(checks);
  declare_presentation(checks);
  declare_cheats(checks);
  checks.step_rules_see(
      [](const State& before, const pp::Input& input) { return before.tap_guard.heeded(input); });
  checks.except_where(plays_again);
  checks.sometimes("plays-again", [](const World&, const State& before, const State& after) {
    return plays_again(before, after);
  });
  checks.step_rule("a-new-game-is-asked-for",
                   [](const World&, const State& before, const State& after,
                      const pp::Input& input) -> pp::Problem {
                     return pp::Claims().equal(
                         "whether it begins again", plays_again(before, after),
                         asks_to_play_again(before, before.tap_guard.heeded(input)));
                   });
  checks.double_tap_rule("screens",
                         [](const World&, const State& state) { return screen_of(state); });
  pause_rule(checks, [](const State&) { return true; }, {"pause_option", "tap_guard"});
}

}  // namespace aquaris
