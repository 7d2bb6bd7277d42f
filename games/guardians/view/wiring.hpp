#pragma once

#include "view/sight.hpp"

namespace guardians {

/// Each gate has a colour, which its wires and plates share. The exit's is gold.
Color gate_color(const Stage& stage, std::size_t gate);
/// The colour of the first thing that needs this one.
Color wire_color_from(const Stage& stage, std::size_t source);

/// A thread from each needed thing to a lantern on the gate or exit that needs it. It is dashed
/// and the lantern dark until the need is met.
void draw_wiring(DrawList& list, const Sight& sight);

}  // namespace guardians
