#pragma once

#include "playproof/checks.hpp"
#include "playproof/rules.hpp"

#include "sim/state.hpp"
#include "sim/touch_pad.hpp"

namespace guardians {

using Checks = pp::Checks<World, State>;

void declare_rules(Checks& checks);
void declare_invariants(Checks& checks);
void declare_sometimes(Checks& checks);
void declare_beast_laws(Checks& checks);
void declare_thing_laws(Checks& checks);
void declare_screen_laws(Checks& checks);
void declare_presentation(Checks& checks);
void declare_cheats(Checks& checks);

inline bool same_attempt(const State& before, const State& after) {
  return in_a_night(before) && in_a_night(after) && before.attempt == after.attempt;
}

/// Whether the bodies moved in this step.
inline bool night_ran(const State& before, const State& after) {
  return before.state == Mode::play && same_attempt(before, after);
}

/// Declares a step rule to which the fingers on the pad are keys.
template <class Rule>
void keyed_rule(Checks& checks, const char* name, Rule rule) {
  checks.step_rule(name, [rule](const World& world, const State& before, const State& after,
                                const pp::Input& input) {
    return with_pad(world, before, input,
                    [&](const pp::Input& keyed) { return rule(world, before, after, keyed); });
  });
}

inline void declare_checks(Checks& checks) {
  declare_rules(checks);
  declare_invariants(checks);
  declare_sometimes(checks);
  declare_beast_laws(checks);
  declare_thing_laws(checks);
  declare_screen_laws(checks);
  declare_presentation(checks);
  declare_cheats(checks);
  checks.step_rules_see(
      [](const State& before, const pp::Input& input) { return before.tap_guard.heeded(input); });
  checks.double_tap_rule("screens",
                         [](const World&, const State& state) { return screen_of(state); });
  pause_rule(checks, in_a_night, {"muted", "pause_option", "tap_guard"});
}

}  // namespace guardians
