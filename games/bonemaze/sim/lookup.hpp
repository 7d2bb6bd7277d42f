#pragma once

#include "sim/state.hpp"

// Small questions about a state.
namespace bonemaze {

/// From 0. A tape can `set floor` to anything, so this is clamped.
inline int floor_index(const State& state) {
  return std::clamp(state.floor, 1, floors_in_run) - 1;
}

/// The room's number through the whole run, from 1.
inline int depth(const State& state) {
  return floor_index(state) * rooms_on_floor + std::clamp(state.room, 1, rooms_on_floor);
}

inline const FloorFigures& floor_figures(const Tuning& tuning, const State& state) {
  return tuning.floors[floor_index(state)];
}

inline const HeroFigures& figures(const Tuning& tuning, HeroKind kind) {
  return tuning.heroes[index_of(kind)];
}

inline const EnemyFigures& figures(const Tuning& tuning, EnemyKind kind) {
  return tuning.enemies[index_of(kind)];
}

inline const MoveFigures& figures(const Tuning& tuning, Move move) {
  return tuning.moves[index_of(move)];
}

inline double radius_of(const Tuning& tuning, const Enemy& enemy) {
  return figures(tuning, enemy.kind).radius;
}

inline int stacks(const State& state, Relic relic) {
  return state.relics[index_of(relic)];
}

/// 1, and `each` more for every stack.
inline double boost(const State& state, Relic relic, double each) {
  return 1 + each * stacks(state, relic);
}

inline int rounded(double amount) {
  return static_cast<int>(std::lround(std::clamp(amount, -1e8, 1e8)));
}

inline bool within(Vec2 a, Vec2 b, double reach) {
  return dot(b - a, b - a) <= reach * reach;
}

/// The unit vector from one place to another, or `otherwise` if they are the same.
inline Vec2 heading(Vec2 from, Vec2 to, Vec2 otherwise) {
  return from == to ? otherwise : normalized(to - from);
}

/// How far through an action or activity its owner is, from 0 to 1.
template <class Actor>
double share_done(const Actor& actor) {
  return pp::clamp01(static_cast<double>(actor.ticks) / std::max(1, actor.length));
}

inline bool can_be_hit(const Enemy& enemy) {
  return enemy.hp > 0 && enemy.activity != Activity::rising && enemy.activity != Activity::roaring;
}

inline bool is_attacking(const Enemy& enemy) {
  return enemy.activity == Activity::windup || enemy.activity == Activity::strike;
}

inline double attack_range(const Tuning& tuning, const State& state) {
  return figures(tuning, state.hero.kind).range *
         boost(state, Relic::long_haft, tuning.relics.long_haft_range);
}

/// The enemy that can be hit whose edge is nearest to the hero, if that is within `range`.
inline const Enemy* nearest_enemy(const Tuning& tuning, const State& state, double range) {
  const Enemy* nearest = nullptr;
  for (const Enemy& enemy : state.enemies) {
    const double radius = radius_of(tuning, enemy);
    if (can_be_hit(enemy) && within(state.hero.at, enemy.at, range + radius)) {
      nearest = &enemy;
      range = distance(state.hero.at, enemy.at) - radius;
    }
  }
  return nearest;
}

/// The enemy or threat with this id, or null.
template <class Items>
auto* with_id(Items& items, int id) {
  auto* found = std::find_if(items.begin(), items.end(), [id](auto& it) { return it.id == id; });
  return found == items.end() ? nullptr : found;
}

inline const Enemy* boss_in(const State& state) {
  const Enemy* found = std::ranges::find_if(state.enemies, is_boss, &Enemy::kind);
  return found == state.enemies.end() ? nullptr : found;
}

}  // namespace bonemaze
