#pragma once

#include <algorithm>
#include <bit>

#include "playproof/rng.hpp"

namespace playproof {

/// From `low` to `high`, with each order of magnitude equally likely.
inline int any_length(Rng& rng, int low, int high) {
  const int doublings = std::bit_width(static_cast<unsigned>(high / low));
  const int least = low << rng.below(doublings);
  return std::min(high, least + rng.below(least));
}

}  // namespace playproof
