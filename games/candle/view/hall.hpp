#pragma once

#include "playproof/draw_list.hpp"

#include "view/moment.hpp"

namespace candle {

/// Floor, ceiling, walls and doors, lit by the flame.
void draw_corridor(pp::DrawList& list, const Moment& moment);
/// The wind on its way from the door to the flame.
void draw_streaks(pp::DrawList& list, const Moment& moment);

/// In an upright window a gust's door soon slides out of sight, so its wind shows at that edge,
/// from the tell on.
void draw_draught(pp::DrawList& list, const Moment& moment);

}  // namespace candle
