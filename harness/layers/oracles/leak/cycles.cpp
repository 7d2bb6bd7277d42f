#include "layers/oracles/leak/cycles.hpp"

namespace playproof::oracles {
namespace {

constexpr std::int64_t rounds_in_a_tape = 6;
constexpr std::int64_t idle_round_ticks = 60;
constexpr std::int64_t longest_round = 1500;

using Stretch = std::pair<std::int64_t, std::int64_t>;

Route part_of(const Route& route, std::int64_t begin, std::int64_t end) {
  Route part{.ticks = end - begin};
  for (auto each = std::ranges::lower_bound(route.events, begin, {}, &TimedEvent::tick);
       each != route.events.end() && each->tick < end; ++each) {
    part.events.push_back({each->tick - begin, each->event});
  }
  return part;
}

/// The shortest around `tick` whose ends are alike, and that begins no later than `latest`.
template <class AreAlike>
std::optional<Stretch> round_trip(std::int64_t latest, std::int64_t tick, std::int64_t last,
                                  AreAlike are_alike) {
  constexpr std::int64_t longest_way_back = 300;
  std::optional<Stretch> best;
  for (std::int64_t end = tick; end <= std::min(last, tick + longest_way_back); ++end) {
    const std::int64_t most = best ? best->second - best->first - 1 : longest_round;
    for (std::int64_t begin = std::min(latest, end - shortest_round);
         begin >= std::max<std::int64_t>(0, end - most); --begin) {
      if (are_alike(begin, end)) {
        best = {begin, end};
        break;
      }
    }
  }
  return best;
}

}  // namespace

Trail Cycle::trail() const {
  Trail all = way;
  for (std::int64_t i = 0; i < rounds_in_a_tape; ++i) {
    all.route = joined(std::move(all.route), round);
  }
  return all;
}

Cycle cycle_ending(const Trail& trail) {
  const Route& route = trail.route;
  for (std::int64_t ticks = 1; ticks * rounds_in_a_tape <= route.ticks; ++ticks) {
    const auto round = [&](std::int64_t from_end) {
      return part_of(route, route.ticks - from_end * ticks, route.ticks - (from_end - 1) * ticks);
    };
    bool repeats = !round(1).events.empty();
    for (std::int64_t i = 2; repeats && i <= rounds_in_a_tape; ++i) {
      repeats = round(i) == round(1);
    }
    if (repeats) {
      return {rerouted(trail, part_of(route, 0, route.ticks - rounds_in_a_tape * ticks)), round(1)};
    }
  }
  const std::int64_t last_input = route.events.empty() ? 0 : route.events.back().tick + 1;
  const std::int64_t way = std::max(last_input, route.ticks - rounds_in_a_tape * idle_round_ticks);
  return {rerouted(trail, part_of(route, 0, way)), {.ticks = idle_round_ticks}};
}

Cycle cycle_within(const Trail& trail, std::int64_t begin, std::int64_t end) {
  Cycle cycle{rerouted(trail, part_of(trail.route, 0, begin)), part_of(trail.route, begin, end)};
  for (const Event& event :
       events_between(input_after(trail.route, end), input_after(trail.route, begin))) {
    cycle.round.add(event);
  }
  if (cycle.round.events.empty()) {
    cycle.round.ticks = idle_round_ticks;
  } else if (cycle.round.events.back().tick == cycle.round.ticks) {
    ++cycle.round.ticks;
  }
  return cycle;
}

std::vector<Stretch> stretches_around(std::span<const std::int64_t> ticks, const Route& route,
                                      std::span<const Whereabouts> course) {
  const std::int64_t last = std::ssize(course) - 1;
  const std::int64_t tick = std::min(ticks[ticks.size() / 2], last);
  // What happens on most ticks needs no input.
  if (ticks.size() > 4 && ticks[ticks.size() / 2 + 2] - ticks[ticks.size() / 2 - 2] <= 4) {
    return {{tick, tick}};
  }
  std::int64_t press = tick - 1;
  for (const auto& [at, event] : route.events) {
    const bool is_press =
        event.kind == Event::Kind::key_down || event.kind == Event::Kind::pointer_down;
    press = is_press && at < tick ? at : press;
  }
  std::vector<Stretch> all;
  const auto add = [&](const std::optional<Stretch>& stretch) {
    if (stretch && std::ranges::count(all, *stretch) == 0) {
      all.push_back(*stretch);
    }
  };
  add(round_trip(press, tick, last, [&](std::int64_t begin, std::int64_t end) {
    return course[begin].scene == course[end].scene;
  }));
  if (const std::int64_t earlier = ticks[std::max<std::size_t>(1, ticks.size() / 2) - 1];
      tick - earlier >= shortest_round && tick - earlier <= longest_round) {
    add(Stretch{earlier, tick});
  }
  add(round_trip(tick - 1, tick, last, [&](std::int64_t begin, std::int64_t end) {
    return course[begin].position == course[end].position &&
           course[begin].position != course[tick - 1].position;
  }));
  add(Stretch{tick, tick});
  if (!route.events.empty() && tick - route.events.front().tick <= longest_round &&
      route.events.front().tick < tick) {
    add(Stretch{route.events.front().tick, std::min(last, tick + shortest_round)});
  }
  return all;
}

}  // namespace playproof::oracles
