#pragma once

#include "sim/lookup.hpp"

namespace bonemaze {

/// How many of its moves the enemy uses in its present phase.
int moves_known(const Enemy& enemy);

/// One tick of every enemy: walking, turning, and going through its moves.
void advance_enemies(const Tuning& tuning, State& state);

}  // namespace bonemaze
