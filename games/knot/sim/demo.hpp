#pragma once

#include "sim/state.hpp"

namespace knot {

/// A tangle that hints solve soon enough to be worth watching. Each one tried uses up a seed.
Beads demo_board(const Shape& shape, std::uint32_t& next_seed);

/// One step of the computer's hand, which flies to a hint's bead, drags it and rests.
void move_demo_hand(const World& world, State& state);

}  // namespace knot
