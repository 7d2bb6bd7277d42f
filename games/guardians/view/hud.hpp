#pragma once

#include "sim/state.hpp"
#include "view/brush.hpp"

namespace guardians {

void draw_hud(DrawList& list, const World& world, const State& state);

}  // namespace guardians
