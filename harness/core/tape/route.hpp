#pragma once

#include <cstdint>
#include <vector>

#include "playproof/input.hpp"

namespace playproof {

struct TimedEvent {
  /// How many steps come before it.
  std::int64_t tick = 0;
  Event event;

  friend bool operator==(const TimedEvent&, const TimedEvent&) = default;
};

/// Nothing but input and time: what searches and monkeys find, and what the window records.
struct Route {
  /// In order of tick.
  std::vector<TimedEvent> events;
  std::int64_t ticks = 0;

  /// Adds an event before the next step.
  void add(const Event& event) { events.push_back({ticks, event}); }

  friend bool operator==(const Route&, const Route&) = default;
};

PLAYPROOF_FIELDS(Route, events, ticks)

/// The first `ticks` steps of a route, with the events that they see.
Route truncated(Route route, std::int64_t ticks);

/// `first`, then `second`.
Route joined(Route first, const Route& second);

/// The route with the steps from `first` up to `last` taken out. The events among them stay, all
/// at `first`, so that what is held afterwards does not change.
Route without_ticks(Route route, std::int64_t first, std::int64_t last);

/// Calls `send(event)` and `step()` in the route's order, until `step` returns false.
template <class Send, class Step>
void follow(const Route& route, Send send, Step step) {
  auto next = route.events.begin();
  for (std::int64_t tick = 0; tick <= route.ticks; ++tick) {
    for (; next != route.events.end() && next->tick <= tick; ++next) {
      send(next->event);
    }
    if (tick == route.ticks || !step()) {
      return;
    }
  }
}

}  // namespace playproof
