#pragma once

#include "playproof/draw_list.hpp"

#include "sim/state.hpp"

namespace candle {

void draw_hud(pp::DrawList& list, const State& state);

}  // namespace candle
