#pragma once

#include "view/brush.hpp"

// Each grows from `root`, in a way that `seed` decides. Lengths are tiles.
namespace guardians {

void draw_pine(DrawList& list, const Pass& pass, Vec2 root, double height, int seed);
void draw_grass(DrawList& list, const Pass& pass, Vec2 root, int seed, double seconds);
void draw_vine(DrawList& list, const Pass& pass, Vec2 root, int seed, double seconds);

}  // namespace guardians
