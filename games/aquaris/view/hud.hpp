#pragma once

#include "playproof/draw_list.hpp"

#include "sim/state.hpp"

namespace aquaris {

/// `scale` is that of the logical view.
void draw_hud(pp::DrawList& list, const World& world, const State& state, double scale);

}  // namespace aquaris
