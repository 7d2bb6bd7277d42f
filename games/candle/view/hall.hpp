#pragma once

#include "playproof/draw_list.hpp"

#include "view/moment.hpp"

namespace candle {

/// Floor, ceiling, walls and doors, lit by the flame.
void draw_corridor(pp::DrawList& list, const Moment& moment);
/// The wind on its way from the door to the flame.
void draw_streaks(pp::DrawList& list, const Moment& moment);

}  // namespace candle
