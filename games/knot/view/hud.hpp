#pragma once

#include "playproof/draw_list.hpp"

#include "sim/state.hpp"

namespace knot {

/// All text and buttons, and the end screen.
void draw_hud(pp::DrawList& list, const World& world, const State& state);

}  // namespace knot
