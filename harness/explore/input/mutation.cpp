#include "explore/input/mutation.hpp"

#include <algorithm>

#include "explore/input/lengths.hpp"

namespace playproof {
namespace {

void slip(Route& route, Key key, Rng& rng) {
  const std::int64_t down = rng.below(static_cast<int>(route.ticks));
  route.events.push_back({down, Event::key_down(key)});
  route.events.push_back(
      {std::min(route.ticks, down + any_length(rng, 1, 60)), Event::key_up(key)});
  std::ranges::stable_sort(route.events, {}, &TimedEvent::tick);
}

}  // namespace

void delay_from(Route& route, std::size_t first, std::int64_t ticks) {
  const std::int64_t earliest = first == 0 ? 0 : route.events[first - 1].tick;
  const std::int64_t shift = std::max(ticks, earliest - route.events[first].tick);
  for (std::size_t i = first; i < route.events.size(); ++i) {
    route.events[i].tick += shift;
  }
  route.ticks += shift;
}

Route varied(Route route, const Controls& controls, Rng& rng) {
  for (int changes = any_length(rng, 1, 4); changes > 0 && route.ticks > 0; --changes) {
    if (!controls.keys.empty() && (route.events.empty() || rng.chance(0.4))) {
      slip(route, rng.pick(controls.keys), rng);
      continue;
    }
    if (route.events.empty()) {
      break;
    }
    const int index = rng.below(static_cast<int>(route.events.size()));
    if (rng.chance(0.25)) {
      route.events.erase(route.events.begin() + index);
    } else {
      const int ticks = any_length(rng, 1, 120);
      delay_from(route, index, rng.chance(0.5) ? ticks : -ticks);
    }
  }
  return route;
}

}  // namespace playproof
