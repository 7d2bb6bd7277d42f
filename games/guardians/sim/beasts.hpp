#pragma once

#include "sim/controls.hpp"

namespace guardians {

/// One tick of all three beasts: their actions, their movement and what they touch. Returns
/// whether one of them is at the exit.
bool move_beasts(const World& world, const Stage& stage, State& state, const Intent& intent);

/// Sends a beast toward -1 (left) or 1 (right), out of the player's hands for a moment.
void push_back(State& state, Who who, int direction, Push cause);

}  // namespace guardians
