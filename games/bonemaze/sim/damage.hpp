#pragma once

#include "sim/lookup.hpp"

// Harm and healing, and the relics that they set off.
namespace bonemaze {

/// How long a mark is kept.
inline constexpr int mark_ticks = ticks(0.9);
inline constexpr int flinch_ticks = ticks(0.14);

/// Stamps it with the time. The oldest mark makes way if there is no room.
void leave_mark(State& state, Mark mark);

inline void begin(Enemy& enemy, Activity activity, double seconds) {
  enemy.activity = activity;
  enemy.ticks = 0;
  enemy.length = ticks(seconds);
  enemy.walking = false;
}

/// Damage that is not the hero's weapon: a skill, a relic or a blast.
void wound(State& state, Enemy& enemy, int damage);

/// A blow of the hero's weapon, coming from `from`.
void strike_enemy(const Tuning& tuning, State& state, Enemy& enemy, int damage, Vec2 from);

/// Breaks off what it was doing. Bosses shrug this off.
void stun(State& state, Enemy& enemy, double seconds);

/// Removes the dead, with their gold and score, and moves bosses on to the phase that is due.
void settle_enemies(const Tuning& tuning, State& state);

bool is_invulnerable(const Hero& hero);
void hurt_hero(const Tuning& tuning, State& state, int damage, int attacker);
void heal(State& state, int amount);

}  // namespace bonemaze
