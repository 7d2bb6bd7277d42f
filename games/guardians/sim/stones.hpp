#pragma once

#include "sim/controls.hpp"

namespace guardians {

/// Lets Haetae start a stone sliding, by leaning on it or by backing away with the action held.
void handle_stones(const Stage& stage, State& state, const Intent& intent);

/// One tick of sliding and falling. Whatever is in a stone's way hops on top of it.
void move_stones(const Tuning& tuning, const Stage& stage, State& state);

}  // namespace guardians
