#pragma once

#include "sim/shape.hpp"

namespace knot {

/// The seed of the generator that tangles this knot of a round.
constexpr std::uint32_t knot_seed(std::uint32_t round_seed, int knot) {
  return round_seed + seeds_between_knots * (static_cast<std::uint32_t>(knot) - 1);
}

/// The beads of `shape`, shuffled until their crossings are within its range.
Beads tangle(const Shape& shape, std::uint32_t seed);

}  // namespace knot
