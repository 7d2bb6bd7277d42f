#pragma once

#include "sim/state.hpp"
#include "view/brush.hpp"

namespace guardians {

/// The three beasts on a cliff under a pine, for the title and the ending.
void draw_cliff(DrawList& list, const Pass& pass, double seconds);
/// The words and buttons of the title, the picker or the ending.
void draw_menu(DrawList& list, const World& world, const State& state);

}  // namespace guardians
