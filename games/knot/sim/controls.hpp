#pragma once

#include "playproof/input.hpp"

#include "sim/state.hpp"

namespace knot {

pp::Controls controls();

/// Toggles the sound as asked, and notes that there has been input.
void take_presses(State& state, const pp::Input& input);

/// The first that could start a round; null if there is none.
const pp::Event* first_press(const pp::Input& input);

/// Grabs, drags, selects and steers beads and starts hints, in the order of the events.
void take_bead_input(const World& world, State& state, const pp::Input& input);

/// The bead that a press at this pixel would grab, or `no_bead`.
int bead_under(const Beads& beads, Vec2 pixel, pp::Window window, int pointer = pp::mouse_pointer);

}  // namespace knot
