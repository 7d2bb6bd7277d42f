#pragma once

#include "playproof/checks.hpp"

#include "sim/state.hpp"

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

inline void declare_checks(Checks& checks) {
  declare_rules(checks);
  declare_invariants(checks);
  declare_sometimes(checks);
  declare_beast_laws(checks);
  declare_thing_laws(checks);
  declare_screen_laws(checks);
  declare_presentation(checks);
  declare_cheats(checks);
}

}  // namespace guardians
