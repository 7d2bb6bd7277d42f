#pragma once

#include "sim/state.hpp"

namespace guardians {

/// The orb as a night begins, and as a pit gives it back.
Orb orb_at_start(const Stage& stage);

/// The magpie's action.
void take_or_put_down_orb(const Stage& stage, State& state);
void move_orb(const Tuning& tuning, const Stage& stage, State& state);

}  // namespace guardians
