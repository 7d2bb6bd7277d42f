#pragma once

#include "playproof/draw_list.hpp"

#include "sim/state.hpp"

namespace starter {

void draw(const World& world, const State& state, const pp::View& view, pp::DrawList& list);

}  // namespace starter
