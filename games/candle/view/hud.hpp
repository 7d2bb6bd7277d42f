#pragma once

#include "playproof/draw_list.hpp"

#include "view/moment.hpp"

namespace candle {

void draw_hud(pp::DrawList& list, const Moment& moment);

}  // namespace candle
