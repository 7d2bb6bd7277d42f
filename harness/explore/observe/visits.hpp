#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>

#include "explore/observe/leaves.hpp"

namespace playproof {

/// The values that one family of leaves was seen to have.
struct Visits {
  double lowest = std::numeric_limits<double>::infinity();
  double highest = -std::numeric_limits<double>::infinity();
  /// A bit for each whole value from 0 to 63.
  std::uint64_t small_values = 0;

  void add(double value) {
    lowest = std::min(lowest, value);
    highest = std::max(highest, value);
    if (value >= 0 && value < 64) {
      small_values |= std::uint64_t{1} << static_cast<unsigned>(value);
    }
  }
  void add(const Visits& other);
};

/// For people: the enumerators and truth values that were never seen, then each number's range.
std::string describe_visits(const Leaves& leaves, std::span<const Visits> visits);

}  // namespace playproof
