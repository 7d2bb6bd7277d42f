#pragma once

#include "playproof/checks.hpp"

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
}

}  // namespace knot
