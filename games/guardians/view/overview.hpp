#pragma once

#include "sim/framing.hpp"
#include "view/brush.hpp"

namespace guardians {

/// A map of the whole night, with a frame round what the view shows.
void draw_overview(DrawList& list, const Stage& stage, const State& state, const Framing& framing);

}  // namespace guardians
