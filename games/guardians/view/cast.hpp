#pragma once

#include "view/sight.hpp"

namespace guardians {

/// The three beasts where they stand, the one under control in front.
void draw_beasts(DrawList& list, const Sight& sight);
void draw_night_things(DrawList& list, const Sight& sight);

}  // namespace guardians
