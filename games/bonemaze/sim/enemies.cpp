#include "sim/enemies.hpp"

#include "sim/damage.hpp"
#include "sim/room.hpp"
#include "sim/threats.hpp"
#include "sim/waves.hpp"

namespace bonemaze {
namespace {

/// An enemy attacks only a hero whom it is all but facing.
constexpr double cosine_of_aim = 0.9;
constexpr double retreat_speed = 0.75;

void turn(Enemy& enemy, Vec2 toward, double radians) {
  const double sine = cross(enemy.facing, toward);
  if (std::fabs(sine) <= radians && dot(enemy.facing, toward) > 0) {
    enemy.facing = toward;
  } else {
    const Vec2 nudge = perpendicular(enemy.facing) * (sine < 0 ? -radians : radians);
    enemy.facing = normalized(enemy.facing + nudge);
  }
}

void walk(std::span<const Obstacle> obstacles, Enemy& enemy, Vec2 toward, double step,
          double radius) {
  for (const Obstacle& obstacle : obstacles) {
    toward = skirting(obstacle, enemy.at, toward, radius);
  }
  enemy.at += toward * step;
  enemy.walking = true;
}

bool may_attack(const Tuning& tuning, const State& state, const Enemy& enemy) {
  if (state.hero.action == Action::dead) {
    return false;
  }
  return !is_common(enemy.kind) ||
         std::ranges::count_if(state.enemies, is_attacking) < tuning.most_attackers;
}

void take_up_chase(const Tuning& tuning, Enemy& enemy) {
  begin(enemy, Activity::chasing, tuning.patience_seconds);
  const auto next = static_cast<unsigned>(enemy.moves_made++) % moves_known(enemy);
  enemy.move = figures(tuning, enemy.kind).moves[next];
}

void chase(const Tuning& tuning, State& state, std::span<const Obstacle> obstacles, Enemy& enemy) {
  const EnemyFigures& kind = figures(tuning, enemy.kind);
  const double range = figures(tuning, enemy.move).range;
  const Vec2 offset = state.hero.at - enemy.at;
  const double apart = length(offset);
  const Vec2 toward = apart > 0 ? offset * (1 / apart) : enemy.facing;
  const double pace = tick_seconds * (enemy.chilled > 0 ? 1 - tuning.relics.icicle_slow : 1);
  turn(enemy, toward, kind.turn_rate * pace);

  enemy.walking = false;
  // One that keeps its distance gives ground for a moment, then stands and fights.
  const bool gives_ground = apart < kind.keeps_off && enemy.ticks < enemy.length / 3;
  if (apart > range) {
    walk(obstacles, enemy, toward, kind.speed * pace, kind.radius);
  } else if (gives_ground) {
    walk(obstacles, enemy, -toward, kind.speed * retreat_speed * pace, kind.radius);
  } else if (dot(enemy.facing, toward) > cosine_of_aim && may_attack(tuning, state, enemy)) {
    announce(tuning, state, enemy);
  }
}

/// What follows an activity that has run its length.
void move_on(const Tuning& tuning, State& state, Enemy& enemy) {
  const MoveFigures& move = figures(tuning, enemy.move);
  if (enemy.activity == Activity::windup) {
    begin(enemy, Activity::strike, std::max(move.strike, tick_seconds));
    if (move.delivery == Delivery::summons) {
      summon(tuning, state, move, enemy.at);
    }
  } else if (enemy.activity == Activity::strike) {
    begin(enemy, Activity::recovery, move.recovery * (1 - tuning.phase_haste * (enemy.phase - 1)));
  } else if (enemy.activity != Activity::chasing || !is_common(enemy.kind)) {
    take_up_chase(tuning, enemy);
  }
}

void suffer(const Tuning& tuning, State& state, Enemy& enemy) {
  enemy.flinch = std::max(0, enemy.flinch - 1);
  enemy.chilled = std::max(0, enemy.chilled - 1);
  enemy.skull_wait = std::max(0, enemy.skull_wait - 1);
  if (enemy.burning > 0) {
    --enemy.burning;
    if (state.clock % std::max(1, ticks(tuning.relics.ember_interval)) == 0) {
      wound(state, enemy, tuning.relics.ember_damage * stacks(state, Relic::ember));
    }
  }
}

/// Only those on the chase give way: one that has announced a shape must stay at its origin.
void jostle(const Tuning& tuning, State& state, std::span<const Obstacle> obstacles, Enemy& enemy) {
  constexpr double give = 0.25;
  const double radius = radius_of(tuning, enemy);
  Vec2 at = enemy.at;
  for (const Enemy& other : state.enemies) {
    const double apart = radius + radius_of(tuning, other);
    if (within(at, other.at, apart) && other.id != enemy.id) {
      at = lerp(at, pushed_from(at, other.at, apart), give);
    }
  }
  enemy.at = confined(obstacles, at, radius);
}

}  // namespace

int moves_known(const Enemy& enemy) {
  return is_common(enemy.kind) ? 1 : 2 * std::clamp(enemy.phase, 1, 3);
}

void advance_enemies(const Tuning& tuning, State& state) {
  const std::span<const Obstacle> obstacles = obstacles_in(state.layout);
  // Those summoned on this tick begin on the next.
  const int count = state.enemies.size();
  for (int i = 0; i < count; ++i) {
    Enemy& enemy = state.enemies[i];
    suffer(tuning, state, enemy);
    if (++enemy.ticks >= enemy.length) {
      move_on(tuning, state, enemy);
    }
    if (enemy.activity == Activity::chasing) {
      jostle(tuning, state, obstacles, enemy);
      chase(tuning, state, obstacles, enemy);
    } else if (enemy.activity == Activity::strike) {
      enemy.at += enemy.facing * enemy.lunge;
    }
    if (enemy.walking || enemy.activity == Activity::strike) {
      enemy.at = confined(obstacles, enemy.at, radius_of(tuning, enemy));
    }
  }
}

}  // namespace bonemaze
