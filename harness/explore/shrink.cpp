#include "explore/shrink.hpp"

#include <algorithm>

namespace playproof {
namespace {

/// Stretches of time are cut down to this share of the route, and then wait by wait.
constexpr std::int64_t finest_time_cut = 16;

class Shrinker {
 public:
  Shrinker(Route route, const FailureTest& fails, ShrinkBudget budget)
      : best_(std::move(route)), fails_(&fails), budget_(budget) {}

  Route run() {
    attempt(best_);
    for (Route before; before != best_ && has_budget();) {
      before = best_;
      drop_kinds();
      drop_stretches();
      drop_events();
      shorten_waits();
    }
    return best_;
  }

 private:
  bool has_budget() const { return budget_.tries > 0 && budget_.ticks > 0; }

  bool attempt(const Route& route) {
    if (!has_budget()) {
      return false;
    }
    --budget_.tries;
    budget_.ticks -= route.ticks;
    const std::optional<std::int64_t> ticks = (*fails_)(route);
    if (ticks) {
      best_ = *ticks < route.ticks ? truncated(route, *ticks) : route;
    }
    return ticks.has_value();
  }

  /// All uses of one key, or all events of one other kind: most have no part in the failure.
  void drop_kinds() {
    const auto kind_of = [](const TimedEvent& timed) {
      const bool keyed = timed.event.kind <= Event::Kind::key_up;
      return keyed ? static_cast<int>(timed.event.key) : -static_cast<int>(timed.event.kind);
    };
    for (int kind = -static_cast<int>(Event::Kind::resize); kind < key_count; ++kind) {
      Route route = best_;
      if (std::erase_if(route.events, [&](const auto& timed) { return kind_of(timed) == kind; }) >
          0) {
        attempt(route);
      }
    }
  }

  void drop_stretches() {
    for (std::int64_t parts = 2; parts <= finest_time_cut; parts *= 2) {
      const std::int64_t length = std::max<std::int64_t>(1, best_.ticks / parts);
      for (std::int64_t first = 0; first + length <= best_.ticks && has_budget();) {
        first += attempt(without_ticks(best_, first, first + length)) ? 0 : length;
      }
    }
  }

  void drop_events() {
    for (std::ptrdiff_t count = std::ssize(best_.events); count > 0; count /= 2) {
      for (std::ptrdiff_t first = 0; first < std::ssize(best_.events) && has_budget();) {
        Route route = best_;
        const auto begin = route.events.begin() + first;
        route.events.erase(begin, begin + std::min(count, route.events.end() - begin));
        first += attempt(route) ? 0 : count;
      }
    }
  }

  void shorten_waits() {
    for (std::size_t next = 0; next <= best_.events.size() && has_budget(); ++next) {
      const std::int64_t first = next == 0 ? 0 : best_.events[next - 1].tick;
      const auto wait = [&] {
        return (next < best_.events.size() ? best_.events[next].tick : best_.ticks) - first;
      };
      for (std::int64_t cut = wait(); cut > 0 && next <= best_.events.size(); cut /= 2) {
        if (cut <= wait()) {
          attempt(without_ticks(best_, first, first + cut));
        }
      }
    }
  }

  Route best_;
  const FailureTest* fails_;
  ShrinkBudget budget_;
};

}  // namespace

Route shrunk(Route route, const FailureTest& fails, ShrinkBudget budget) {
  return Shrinker(std::move(route), fails, budget).run();
}

}  // namespace playproof
