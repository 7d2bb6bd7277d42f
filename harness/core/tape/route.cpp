#include "core/tape/route.hpp"

namespace playproof {

Route truncated(Route route, std::int64_t ticks) {
  route.ticks = std::min(route.ticks, ticks);
  std::erase_if(route.events, [&](const TimedEvent& timed) { return timed.tick >= route.ticks; });
  return route;
}

Route joined(Route first, const Route& second) {
  for (const TimedEvent& timed : second.events) {
    first.events.push_back({first.ticks + timed.tick, timed.event});
  }
  first.ticks += second.ticks;
  return first;
}

Route without_ticks(Route route, std::int64_t first, std::int64_t last) {
  last = std::min(last, route.ticks);
  if (first >= last) {
    return route;
  }
  for (TimedEvent& timed : route.events) {
    if (timed.tick > first) {
      timed.tick = std::max(first, timed.tick - (last - first));
    }
  }
  route.ticks -= last - first;
  return route;
}

}  // namespace playproof
