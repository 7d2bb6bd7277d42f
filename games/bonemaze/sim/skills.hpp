#pragma once

#include "sim/lookup.hpp"

namespace bonemaze {

/// The ticks from one use of the hero's skill to the next.
int skill_cooldown_ticks(const Tuning& tuning, const State& state);

/// Does nothing for a rogue with no one to step behind.
void begin_skill(const Tuning& tuning, State& state, Vec2 steer);
void advance_skill(const Tuning& tuning, State& state);

struct Impact {
  double radius = 0;
  int damage = 0;
  double stun_seconds = 0;
};

/// Strikes each enemy near the hero, once in each roll or skill.
void run_down(const Tuning& tuning, State& state, const Impact& impact);

}  // namespace bonemaze
