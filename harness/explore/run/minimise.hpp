#pragma once

#include <functional>
#include <optional>

#include "core/tape/route.hpp"

namespace playproof {

/// Plays a route. If it still fails in the same way, gives how many of its ticks that took.
using FailureTest = std::function<std::optional<std::int64_t>(const Route&)>;
/// The same for any purpose. The route's events before `same_until` are those of the last one that
/// served.
using RouteTest = std::function<std::optional<std::int64_t>(const Route&, std::int64_t same_until)>;

struct MinimiseBudget {
  int tries = 1500;
  /// Over all tries.
  std::int64_t ticks = 40'000'000;
};

/// A route with fewer events and ticks that still fails. `route` itself must fail.
Route minimised(Route route, const FailureTest& fails, MinimiseBudget budget = {});

/// The same for a route that a person is to follow: detours go, and waits of `long_wait_ticks` or
/// more are cut, but no timing is made as tight as it can be.
Route simplified(Route route, const RouteTest& test, std::int64_t budget_ticks,
                 std::int64_t long_wait_ticks);

/// The ticks at which a route has events, in order.
std::vector<std::int64_t> input_moments(const Route& route);

}  // namespace playproof
