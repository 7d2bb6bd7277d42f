#pragma once

#include "playproof/checks.hpp"
#include "playproof/rules.hpp"

#include "sim/state.hpp"

namespace candle {

using Checks = pp::Checks<World, State>;

void declare_rules(Checks& checks);
void declare_invariants(Checks& checks);
void declare_laws(Checks& checks);
void declare_presentation(Checks& checks);
void declare_cheats(Checks& checks);

inline bool same_round(const State& before, const State& after) {
  return after.seed == before.seed && after.round_ticks >= before.round_ticks &&
         (before.state == Mode::demo) == (after.state == Mode::demo);
}

inline void declare_checks(Checks& checks) {
  declare_rules(checks);
  declare_invariants(checks);
  declare_laws(checks);
  declare_presentation(checks);
  declare_cheats(checks);
  pause_rule(checks, [](const State& state) { return state.state == Mode::play; },
             {"muted", "heard_input"});
}

}  // namespace candle
