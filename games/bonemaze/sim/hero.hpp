#pragma once

#include "sim/controls.hpp"
#include "sim/lookup.hpp"

namespace bonemaze {

/// How long a fallen hero lies there before the result is shown.
inline constexpr int dying_ticks = ticks(1.5);

double walking_speed(const Tuning& tuning, const State& state);

/// One tick of the hero: walking, rolling, the skill and the automatic attack.
void advance_hero(const Tuning& tuning, State& state, const Intent& intent);

inline void begin(Hero& hero, Action action, double seconds) {
  hero.action = action;
  hero.ticks = 0;
  hero.length = std::max(1, ticks(seconds));
}

/// Whether this is the tick on which the hero's action is `share` done.
inline bool has_just_reached(const Hero& hero, double share) {
  return hero.ticks == std::max(1, rounded(hero.length * share));
}

}  // namespace bonemaze
