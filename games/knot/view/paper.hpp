#pragma once

#include "playproof/draw_list.hpp"

#include "sim/tuning.hpp"

namespace knot {

/// Fills the window with hanji. It draws in window pixels.
void draw_paper(pp::DrawList& list, const Tuning& tuning);

}  // namespace knot
