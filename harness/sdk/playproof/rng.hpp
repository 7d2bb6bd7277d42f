#pragma once

#include <cstdint>

#include "playproof/describe.hpp"

namespace playproof {

/// The mulberry32 generator: `Rng rng{seed}`. Keep it in the game's State.
struct Rng {
  std::uint32_t state = 0;

  constexpr std::uint32_t next_bits() {
    state += 0x6D2B79F5U;
    std::uint32_t bits = (state ^ (state >> 15U)) * (state | 1U);
    bits ^= bits + (bits ^ (bits >> 7U)) * (bits | 61U);
    return bits ^ (bits >> 14U);
  }

  /// In [0, 1).
  constexpr double next() { return next_bits() / 4294967296.0; }
  /// In [low, high).
  constexpr double between(double low, double high) { return low + (high - low) * next(); }
  /// One of 0 to count - 1.
  constexpr int below(int count) { return static_cast<int>(next() * count); }
  constexpr bool chance(double probability) { return next() < probability; }

  /// One of `items`, which must not be empty.
  template <class Items>
  constexpr const auto& pick(const Items& items) {
    return items[below(static_cast<int>(items.size()))];
  }
};
PLAYPROOF_FIELDS(Rng, state)

}  // namespace playproof
