#pragma once

#include <algorithm>
#include <limits>

namespace playproof {

/// The whole number of ticks nearest to a time; half a tick rounds up. A time below 0 gives 0, and
/// a very long one stops where sixteen such counts can still be added up.
template <class Count = int>
constexpr Count ticks_in(double seconds, int ticks_per_second) {
  constexpr double most =
      std::min(1e15, static_cast<double>(std::numeric_limits<Count>::max()) / 16);
  const double ticks = seconds > 0 ? std::min(seconds * ticks_per_second, most) : 0;
  return (static_cast<Count>(2 * ticks) + 1) / 2;
}

}  // namespace playproof
