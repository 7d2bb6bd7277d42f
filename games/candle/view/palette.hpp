// The colours that are no tunables.
#pragma once

#include "playproof/color.hpp"

namespace candle::palette {

inline constexpr playproof::Color ember = playproof::rgb(0xF03A1A);
inline constexpr playproof::Color smoke = playproof::rgb(0x9A9894);
inline constexpr playproof::Color black = playproof::rgb(0x000000);

}  // namespace candle::palette
