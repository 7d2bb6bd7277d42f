#pragma once

#include "playproof/color.hpp"

namespace aquaris {

inline constexpr playproof::Color deep_color = playproof::rgb(0x001A33);
inline constexpr playproof::Color shot_color = playproof::rgb(0x55AAFF);
inline constexpr playproof::Color status_color = playproof::rgb(0x1FE0CB);
inline constexpr playproof::Color help_color = playproof::rgb(0x9CCBFF);
inline constexpr playproof::Color banner_color = playproof::rgb(0xFFE14D);
inline constexpr playproof::Color harm_color = playproof::rgb(0xFF6A4D);

}  // namespace aquaris
