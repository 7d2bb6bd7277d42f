#pragma once

#include "playproof/draw_list.hpp"

#include "sim/state.hpp"

namespace bonemaze {

/// The sparks, rings and number of something that happened `age` of a mark's life ago.
void draw_mark(pp::DrawList& list, const Mark& mark, double age);

/// Every mark, the trail of the hero's weapon, wards, and the health of wounded enemies.
void draw_effects(pp::DrawList& list, const World& world, const State& state);

}  // namespace bonemaze
