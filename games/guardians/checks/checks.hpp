#pragma once

#include "playproof/checks.hpp"

#include "sim/state.hpp"

namespace guardians {

using Checks = pp::Checks<World, State>;

void declare_rules(Checks& checks);
void declare_invariants(Checks& checks);
void declare_sometimes(Checks& checks);
void declare_cheats(Checks& checks);

inline void declare_checks(Checks& checks) {
  declare_rules(checks);
  declare_invariants(checks);
  declare_sometimes(checks);
  declare_cheats(checks);
}

}  // namespace guardians
