#pragma once

#include <cmath>

#include "sim/state.hpp"

// Each wall repeats a bay: a post, a sliding door, then plaster. Lengths are metres.
namespace candle {

inline constexpr double bay_length = 3;
inline constexpr double post_length = 0.2;
inline constexpr double door_length = 1.6;
/// A gust takes the nearest door that is at least this far ahead.
inline constexpr double nearest_gust_door = 2;

/// Where along the corridor a wall's first bay begins.
constexpr double wall_offset(Side side) {
  return side == Side::left ? 0 : bay_length / 2;
}

/// The near edge of the first door on `side` that is at or beyond `position`.
inline double first_door_from(Side side, double position) {
  const double first_door = wall_offset(side) + post_length;
  return first_door + bay_length * std::ceil((position - first_door) / bay_length);
}

}  // namespace candle
