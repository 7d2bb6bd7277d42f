#pragma once

#include "view/sight.hpp"

namespace guardians {

void draw_pits(DrawList& list, const Sight& sight);
void draw_ledges(DrawList& list, const Sight& sight);
void draw_stones(DrawList& list, const Sight& sight);

}  // namespace guardians
