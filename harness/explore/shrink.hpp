#pragma once

#include <functional>
#include <optional>

#include "core/tape/route.hpp"

namespace playproof {

/// Plays a route. If it still fails in the same way, gives how many of its ticks that took.
using FailureTest = std::function<std::optional<std::int64_t>(const Route&)>;

struct ShrinkBudget {
  int tries = 1500;
  /// Over all tries.
  std::int64_t ticks = 40'000'000;
};

/// A route with fewer events and ticks that still fails. `route` itself must fail.
Route shrunk(Route route, const FailureTest& fails, ShrinkBudget budget = {});

}  // namespace playproof
