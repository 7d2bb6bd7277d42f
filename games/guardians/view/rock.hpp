#pragma once

#include "view/sight.hpp"

namespace guardians {

/// The map's rock and what grows on it. Above the map lie a ridge with pines, and the open sky.
void draw_rock(DrawList& list, const Sight& sight);
/// An ink wash for anything made of rock, in tiles.
Paint rock_paint(Color tint);

}  // namespace guardians
