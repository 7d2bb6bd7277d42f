#pragma once

#include <cstdint>
#include <vector>

#include "tracing/tracing.hpp"

namespace playproof {

/// A place where traced code calls back.
struct TracedCall {
  /// As debug information gives it.
  std::uint64_t address = 0;
  Site site = 0;
};

/// Each list is in order of address.
struct TracedCalls {
  std::vector<TracedCall> blocks;
  std::vector<TracedCall> comparisons;
};

/// Compilers list no sites for this kind of tracing, so they are read from this program's code.
TracedCalls traced_calls();

}  // namespace playproof
