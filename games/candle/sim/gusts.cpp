#include "sim/gusts.hpp"

#include <algorithm>

#include "sim/corridor.hpp"

namespace candle {
namespace {

double ramp_at(const Ramp& ramp, double seconds) {
  const double value = ramp.initial + ramp.per_second * seconds;
  return ramp.per_second > 0 ? std::min(ramp.limit, value) : std::max(ramp.limit, value);
}

Gust make_gust(int number, double start, pp::Rng& sides) {
  const double interval = ramp_at(gust_interval, start);
  const double full_duration = gust_initial_seconds + gust_growth * start;
  return {.number = number,
          .side = sides.chance(0.5) ? Side::left : Side::right,
          .start = start,
          .duration = std::min(full_duration, interval - shortest_calm_seconds),
          .interval = interval,
          .strength = ramp_at(gust_strength, start)};
}

}  // namespace

Gust first_gust(const Tuning& tuning, pp::Rng& sides) {
  return make_gust(1, tuning.first_gust, sides);
}

Gust gust_after(const Gust& gust, pp::Rng& sides) {
  return make_gust(gust.number + 1, gust.start + gust.interval, sides);
}

void advance_gusts(const Tuning& tuning, State& state) {
  const double now = round_seconds(state);
  Gust& next = state.next_gust;
  if (!next.told && now >= next.start - std::max(0.0, tuning.tell)) {
    next.told = true;
    next.door = first_door_from(next.side, state.distance + nearest_gust_door);
  }
  if (now >= next.start) {
    state.gust = next;
    next = gust_after(state.gust, state.side_rng);
  }
  state.blowing = now < end_of(state.gust);
}

}  // namespace candle
