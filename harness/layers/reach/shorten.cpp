#include "layers/reach/shorten.hpp"

#include <bit>

namespace playproof::reach {
namespace {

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

class Shortener {
 public:
  Shortener(Trial& trial, std::int64_t budget_ticks)
      : trial_(&trial), until_(trial.ticks_played() + budget_ticks) {}

  void run() {
    for (Route before; before != trial_->route() && !spent();) {
      before = trial_->route();
      for (std::size_t span = std::bit_floor(input_moments(before).size()); span > 0; span /= 2) {
        sweep(span);
      }
    }
  }

 private:
  bool spent() const { return trial_->ticks_played() >= until_; }

  /// From the end, where a try costs least and a success moves no moment that is still to come.
  void sweep(std::size_t span) {
    std::vector<std::int64_t> moments = input_moments(trial_->route());
    if (moments.empty() || moments.front() != 0) {
      moments.insert(moments.begin(), 0);
    }
    moments.push_back(trial_->route().ticks);
    const std::size_t stride = std::max<std::size_t>(1, span / 2);
    for (std::size_t end = moments.size() - 1; end >= span && !spent();) {
      const bool changed = simplify(moments[end - span], moments[end], span);
      end -= changed ? span : stride;
    }
  }

  bool simplify(std::int64_t first, std::int64_t last, std::size_t span) {
    constexpr std::size_t widest_smoothed = 4;
    const std::int64_t length = last - first;
    if (last > trial_->route().ticks || length == 0) {
      return false;
    }
    return splice(first, last, 0) || (span <= widest_smoothed && splice(first, last, length)) ||
           (span == 1 && trim_wait(first, last));
  }

  bool splice(std::int64_t first, std::int64_t last, std::int64_t ticks) {
    const Route& route = trial_->route();
    Route variant = spliced(route, first, last, ticks);
    const bool simpler = variant.ticks < route.ticks || variant.events.size() < route.events.size();
    return simpler && trial_->adopt(std::move(variant), first);
  }

  bool trim_wait(std::int64_t first, std::int64_t last) {
    const bool long_wait = last - first >= trial_->ticks_per_second() / 2;
    const std::int64_t middle = (first + last + 1) / 2;
    return long_wait && middle < last &&
           trial_->adopt(without_ticks(trial_->route(), middle, last), middle);
  }

  Trial* trial_;
  std::int64_t until_;
};

}  // namespace

void shorten(Trial& trial, std::int64_t budget_ticks) {
  Shortener(trial, budget_ticks).run();
}

}  // namespace playproof::reach
