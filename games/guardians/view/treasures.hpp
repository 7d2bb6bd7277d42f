#pragma once

#include "view/sight.hpp"

namespace guardians {

void draw_moon_bead(DrawList& list, Vec2 centre, double radius);
/// The beads still to be collected, and the orb.
void draw_treasures(DrawList& list, const Sight& sight);
void draw_pearl(DrawList& list, Vec2 centre, double radius);

}  // namespace guardians
