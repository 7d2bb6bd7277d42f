#include "explore/run/minimise.hpp"

#include <algorithm>
#include <bit>
#include <set>

namespace playproof {
namespace {

/// Stretches of time are cut down to this share of the route, and then wait by wait.
constexpr std::int64_t finest_time_cut = 16;
/// As from a whole keyboard: too many to try one by one.
constexpr std::size_t many_kinds = 32;

/// The route with the steps from `first` up to `last` replaced by `ticks` steps of what was held
/// before. From `last` on, the same is held as in the original.
Route spliced(const Route& route, std::int64_t first, std::int64_t last, std::int64_t ticks) {
  Route result;
  Input before;
  auto next = route.events.begin();
  for (; next != route.events.end() && next->tick < first; ++next) {
    before.apply(next->event);
    before.end_tick();
    result.events.push_back(*next);
  }
  result.ticks = first + ticks;
  Input after = before;
  for (; next != route.events.end() && next->tick <= last; ++next) {
    after.apply(next->event);
    const Event release = Event::key_up(next->event.key);
    // A key that goes down at `last` must still be a fresh press there.
    if (next->tick == last && next->event.kind == Event::Kind::key_down && before.apply(release)) {
      result.add(release);
    }
  }
  std::ranges::for_each(events_between(before, after), [&](const Event& e) { result.add(e); });
  const std::int64_t saved = last - first - ticks;
  for (; next != route.events.end(); ++next) {
    result.events.push_back({next->tick - saved, next->event});
  }
  result.ticks = route.ticks - saved;
  return result;
}

class Minimiser {
 public:
  Minimiser(Route route, RouteTest test, MinimiseBudget budget)
      : best_(std::move(route)), test_(std::move(test)), budget_(budget) {}

  Route to_the_least() {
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

  Route to_the_plainest(std::int64_t long_wait_ticks) {
    long_wait_ticks_ = long_wait_ticks;
    for (Route before; before != best_ && has_budget();) {
      before = best_;
      drop_kinds();
      for (std::size_t span = std::bit_floor(input_moments(best_).size()); span > 0; span /= 2) {
        smooth(span);
      }
    }
    return best_;
  }

 private:
  bool has_budget() const { return budget_.tries > 0 && budget_.ticks > 0; }

  bool attempt(const Route& route, std::int64_t same_until = 0) {
    if (!has_budget()) {
      return false;
    }
    --budget_.tries;
    budget_.ticks -= route.ticks - same_until;
    const std::optional<std::int64_t> ticks = test_(route, same_until);
    if (ticks) {
      best_ = *ticks < route.ticks ? truncated(route, *ticks) : route;
    }
    return ticks.has_value();
  }

  /// All uses of one key, or all events of one other kind: most have no part in it.
  void drop_kinds() {
    const auto kind_of = [](const TimedEvent& timed) {
      const bool keyed = timed.event.kind <= Event::Kind::key_up;
      return keyed ? static_cast<int>(timed.event.key) : -static_cast<int>(timed.event.kind);
    };
    const auto kinds_left = [&] {
      std::set<int> kinds;
      std::ranges::transform(best_.events, std::inserter(kinds, kinds.end()), kind_of);
      return std::vector(kinds.begin(), kinds.end());
    };
    const auto drop = [&](int first, int last) {
      Route route = best_;
      std::erase_if(route.events, [&](const auto& timed) {
        return kind_of(timed) >= first && kind_of(timed) <= last;
      });
      attempt(route);
    };
    if (kinds_left().size() > many_kinds) {
      drop_stretches();
    }
    for (std::size_t count = kinds_left().size() > many_kinds ? many_kinds / 2 : 1; count > 0;
         count /= 4) {
      const std::vector<int> kinds = kinds_left();
      for (std::size_t i = 0; i < kinds.size(); i += count) {
        drop(kinds[i], kinds[std::min(i + count, kinds.size()) - 1]);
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

  /// From the end, where a try costs least and a success moves no moment that is still to come.
  void smooth(std::size_t span) {
    std::vector<std::int64_t> moments = input_moments(best_);
    if (moments.empty() || moments.front() != 0) {
      moments.insert(moments.begin(), 0);
    }
    moments.push_back(best_.ticks);
    const std::size_t stride = std::max<std::size_t>(1, span / 2);
    for (std::size_t end = moments.size() - 1; end >= span && has_budget();) {
      const bool changed = simplify(moments[end - span], moments[end], span);
      end -= changed ? span : stride;
    }
  }

  bool simplify(std::int64_t first, std::int64_t last, std::size_t span) {
    constexpr std::size_t widest_smoothed = 4;
    const std::int64_t length = last - first;
    if (last > best_.ticks || length == 0) {
      return false;
    }
    const std::int64_t middle = (first + last + 1) / 2;
    return splice(first, last, 0) || (span <= widest_smoothed && splice(first, last, length)) ||
           (span == 1 && length >= long_wait_ticks_ && middle < last &&
            attempt(without_ticks(best_, middle, last), middle));
  }

  bool splice(std::int64_t first, std::int64_t last, std::int64_t ticks) {
    const Route variant = spliced(best_, first, last, ticks);
    return (variant.ticks < best_.ticks || variant.events.size() < best_.events.size()) &&
           attempt(variant, first);
  }

  Route best_;
  RouteTest test_;
  MinimiseBudget budget_;
  std::int64_t long_wait_ticks_ = 0;
};

}  // namespace

Route minimised(Route route, const FailureTest& fails, MinimiseBudget budget) {
  const auto test = [&](const Route& variant, std::int64_t /*same_until*/) {
    return fails(variant);
  };
  return Minimiser(std::move(route), test, budget).to_the_least();
}

Route simplified(Route route, const RouteTest& test, std::int64_t budget_ticks,
                 std::int64_t long_wait_ticks) {
  return Minimiser(std::move(route), test, {std::numeric_limits<int>::max(), budget_ticks})
      .to_the_plainest(long_wait_ticks);
}

std::vector<std::int64_t> input_moments(const Route& route) {
  std::vector<std::int64_t> moments;
  for (const TimedEvent& timed : route.events) {
    if (moments.empty() || moments.back() != timed.tick) {
      moments.push_back(timed.tick);
    }
  }
  return moments;
}

}  // namespace playproof
