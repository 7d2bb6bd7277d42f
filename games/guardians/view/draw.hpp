#pragma once

#include "playproof/draw_list.hpp"

#include "sim/state.hpp"

namespace guardians {

void draw(const World& world, const State& state, const pp::View& view, pp::DrawList& list);

}  // namespace guardians
