#pragma once

#include "playproof/draw_list.hpp"

#include "sim/state.hpp"

namespace knot {

/// Cords, beads, crossings and the tassel, under a camera in board units.
void draw_board(pp::DrawList& list, const World& world, const State& state);

}  // namespace knot
