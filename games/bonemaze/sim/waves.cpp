#include "sim/waves.hpp"

#include "sim/damage.hpp"
#include "sim/room.hpp"

namespace bonemaze {
namespace {

constexpr Vec2 boss_place{0, -2};
constexpr int spot_columns = 9;
constexpr int spot_rows = 6;
constexpr int spot_count = spot_columns * spot_rows;

Vec2 spot(int index) {
  constexpr double spacing = 1.45;
  const int row = index / spot_columns;
  return Vec2{index % spot_columns - (spot_columns - 1) / 2.0, row - (spot_rows - 1) / 2.0} *
         spacing;
}

bool is_free(const Tuning& tuning, const State& state, Vec2 at, double radius) {
  return !within(at, state.hero.at, tuning.spawn_clearance) && fits(state.layout, at, radius) &&
         std::ranges::none_of(state.enemies, [&](const Enemy& enemy) {
           return within(at, enemy.at, radius + radius_of(tuning, enemy));
         });
}

/// Raises an enemy on the free spot that is nearest to `wish`.
Enemy* spawn_near(const Tuning& tuning, State& state, EnemyKind kind, Vec2 wish) {
  const EnemyFigures& row = figures(tuning, kind);
  Vec2 at = wish;
  double least = is_free(tuning, state, wish, row.radius) ? 0 : HUGE_VAL;
  for (int index = 0; index < spot_count && least > 0; ++index) {
    const double off = dot(spot(index) - wish, spot(index) - wish);
    if (off < least && is_free(tuning, state, spot(index), row.radius)) {
      at = spot(index);
      least = off;
    }
  }
  if (state.enemies.full() || least == HUGE_VAL) {
    return nullptr;
  }
  const int hp = std::max(1, rounded(row.hp * floor_figures(tuning, state).hp_scale));
  Enemy& enemy = state.enemies.push_back({.kind = kind,
                                          .move = row.moves[0],
                                          .id = ++state.last_id,
                                          .hp = hp,
                                          .max_hp = hp,
                                          .at = at,
                                          .facing = heading(at, state.hero.at, {0, 1})});
  // They finish rising one after another, so that a wave does not strike as one.
  constexpr double stagger_seconds = 0.08;
  begin(enemy, Activity::rising, tuning.rising_seconds + stagger_seconds * state.enemies.size());
  return &enemy;
}

void spend_budget(const Tuning& tuning, State& state, int budget) {
  while (!state.enemies.full()) {
    pp::List<EnemyKind, common_enemy_kinds> affordable;
    for (const EnemyKind kind : every<EnemyKind>()) {
      const EnemyFigures& row = figures(tuning, kind);
      const bool twice = std::ranges::count(state.enemies, kind, &Enemy::kind) >= 2;
      if (is_common(kind) && row.debut <= depth(state) && row.cost <= budget && !twice) {
        affordable.push_back(kind);
      }
    }
    if (affordable.empty()) {
      return;
    }
    const EnemyKind kind = state.rng.pick(affordable);
    budget -= std::max(1, figures(tuning, kind).cost);
    const Enemy* first = spawn(tuning, state, kind);
    const int pack = kind == EnemyKind::swarm ? std::min(tuning.swarm_size, most_enemies) : 1;
    for (int i = 1; i < pack && first != nullptr; ++i) {
      spawn_near(tuning, state, kind, first->at);
    }
  }
}

}  // namespace

Enemy* spawn(const Tuning& tuning, State& state, EnemyKind kind) {
  if (is_boss(kind)) {
    return spawn_near(tuning, state, kind, boss_place);
  }
  Vec2 wish = spot(state.rng.below(spot_count));
  // Those that fight from afar rise by the wall across from the hero.
  if (figures(tuning, kind).keeps_off > 0) {
    wish.y = state.hero.at.y > 0 ? spot(0).y : -spot(0).y;
  }
  return spawn_near(tuning, state, kind, wish);
}

void summon(const Tuning& tuning, State& state, const MoveFigures& move, Vec2 near) {
  for (int i = 0; i < std::min(move.count, most_enemies); ++i) {
    if (state.enemies.size() >= tuning.crowd) {
      return;
    }
    if (Enemy* enemy = spawn_near(tuning, state, move.raises, near)) {
      enemy->summoned = true;
    }
  }
}

void raise_wave(const Tuning& tuning, State& state) {
  --state.waves_left;
  const int budget = floor_figures(tuning, state).wave_budget;
  if (state.reward == Reward::boss) {
    const int boss = static_cast<int>(EnemyKind::gravedigger) + floor_index(state);
    spawn(tuning, state, static_cast<EnemyKind>(boss));
  } else if (state.reward == Reward::elite && state.waves_left == 0) {
    spawn(tuning, state, state.rng.chance(0.5) ? EnemyKind::champion : EnemyKind::warlock);
    spend_budget(tuning, state, budget / 2);
  } else {
    spend_budget(tuning, state, budget);
  }
}

}  // namespace bonemaze
