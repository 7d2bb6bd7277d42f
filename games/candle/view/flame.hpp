#pragma once

#include "playproof/draw_list.hpp"

#include "view/moment.hpp"

namespace candle {

void draw_wall_glow(pp::DrawList& list, const Moment& moment);
void draw_candle(pp::DrawList& list, const Moment& moment);
/// The flame, or once it is out, the ember and smoke.
void draw_flame(pp::DrawList& list, const Moment& moment);

}  // namespace candle
