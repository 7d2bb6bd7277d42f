#pragma once

#include "playproof/draw_list.hpp"

#include "view/figure.hpp"

namespace knot {

/// The tassel under a tied knot. `growth` is 1 at its full length, and may overshoot.
void draw_tassel(pp::DrawList& list, const Tuning& tuning, const Figure& figure, double growth,
                 double seconds);

}  // namespace knot
