#pragma once

#include "sim/state.hpp"
#include "view/brush.hpp"

namespace guardians {

/// All of the pad's buttons but the portraits.
void draw_touch_pad(DrawList& list, const State& state);

}  // namespace guardians
