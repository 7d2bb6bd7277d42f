#pragma once

#include "playproof/checks.hpp"
#include "playproof/rules.hpp"

#include "sim/state.hpp"

namespace knot {

using Checks = pp::Checks<World, State>;

void declare_rules(Checks& checks);
void declare_invariants(Checks& checks);
void declare_input_laws(Checks& checks);
void declare_laws(Checks& checks);
void declare_presentation(Checks& checks);
void declare_cheats(Checks& checks);

inline bool round_began(const State& before, const State& after) {
  return before.state != Mode::play && after.state == Mode::play;
}

inline void declare_checks(Checks& checks) {
  declare_rules(checks);
  declare_invariants(checks);
  declare_input_laws(checks);
  declare_laws(checks);
  declare_presentation(checks);
  declare_cheats(checks);
  checks.step_rules_see(
      [](const State& before, const pp::Input& input) { return before.tap_guard.heeded(input); });
  checks.double_tap_rule("screens",
                         [](const World&, const State& state) { return screen_of(state); });
  pause_rule(checks, [](const State& state) { return state.state == Mode::play; },
             {"muted", "heard_input", "starting_key", "held", "tap_guard"});
}

}  // namespace knot
