#pragma once

#include "playproof/color.hpp"

namespace candle::palette {

inline constexpr playproof::Color background = playproof::rgb(0x14110E);
inline constexpr playproof::Color wood = playproof::rgb(0x5A4030);
inline constexpr playproof::Color hanji = playproof::rgb(0xD9CBB0);
inline constexpr playproof::Color plaster = playproof::rgb(0x8A7F6E);
inline constexpr playproof::Color wax = playproof::rgb(0xE8DFCC);
inline constexpr playproof::Color flame_core = playproof::rgb(0xFFF4D6);
inline constexpr playproof::Color flame_body = playproof::rgb(0xFFB347);
inline constexpr playproof::Color flame_edge = playproof::rgb(0xE0672A);
inline constexpr playproof::Color flame_base = playproof::rgb(0x4A6FA5);
inline constexpr playproof::Color draft = playproof::rgb(0x9FB4C0);
inline constexpr playproof::Color hand = playproof::rgb(0x2A1C14);
inline constexpr playproof::Color hand_rim = playproof::rgb(0xE89A55);
inline constexpr playproof::Color ember = playproof::rgb(0xF03A1A);
inline constexpr playproof::Color smoke = playproof::rgb(0x9A9894);
inline constexpr playproof::Color black = playproof::rgb(0x000000);

}  // namespace candle::palette
