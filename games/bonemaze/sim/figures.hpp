#pragma once

#include "sim/kinds.hpp"

// The columns of the tables in tuning.hpp. Lengths are in metres and times in seconds.
namespace bonemaze {

struct HeroFigures {
  int hp = 0;
  double speed = 0;
  int damage = 0;
  /// From the hero's centre to the enemy's edge.
  double range = 0;
  double swing_seconds = 0;
  int skill_damage = 0;
  /// How far the skill carries the hero.
  double skill_travel = 0;
  double skill_radius = 0;
  double skill_seconds = 0;
  double skill_cooldown = 0;
  double stun_seconds = 0;
};
PLAYPROOF_FIELDS(HeroFigures, hp, speed, damage, range, swing_seconds, skill_damage, skill_travel,
                 skill_radius, skill_seconds, skill_cooldown, stun_seconds)

struct EnemyFigures {
  int hp = 0;
  double speed = 0;
  double radius = 0;
  /// It backs away from a hero who is nearer than this.
  double keeps_off = 0;
  /// Radians a second.
  double turn_rate = 0;
  int gold = 0;
  /// What it takes from a wave's budget.
  int cost = 0;
  /// The first room that it may appear in, counting through the whole run from 1.
  int debut = 0;
  /// It takes its moves in turn. An elite knows two, and a boss two more in each phase.
  std::array<Move, 6> moves{};
  /// The shares of health at which its second and third phases begin; 0 for none.
  std::array<double, 2> phase_shares{};
};
PLAYPROOF_FIELDS(EnemyFigures, hp, speed, radius, keeps_off, turn_rate, gold, cost, debut, moves,
                 phase_shares)

struct MoveFigures {
  Delivery delivery = Delivery::swing;
  Shape shape = Shape::fan;
  /// The enemy begins the move when the hero is this near.
  double range = 0;
  /// A fan's or circle's radius, or a lane's length.
  double reach = 0;
  /// A fan's angle in degrees, or a lane's width.
  double width = 0;
  /// How many shapes it draws, or enemies it raises.
  int count = 1;
  /// Degrees between lanes, or the distance of the other circles from the one under the hero.
  double spread = 0;
  double windup = 0;
  double strike = 0;
  double recovery = 0;
  int damage = 0;
  EnemyKind raises = EnemyKind::swarm;
};
PLAYPROOF_FIELDS(MoveFigures, delivery, shape, range, reach, width, count, spread, windup, strike,
                 recovery, damage, raises)

struct FloorFigures {
  /// What enemies' health and damage are multiplied by.
  double hp_scale = 1;
  double damage_scale = 1;
  int waves = 0;
  int wave_budget = 0;
  int relic_price = 0;
  int potion_price = 0;
  /// The gold behind a gold door; a chest holds half of it.
  int hoard = 0;
};
PLAYPROOF_FIELDS(FloorFigures, hp_scale, damage_scale, waves, wave_budget, relic_price,
                 potion_price, hoard)

}  // namespace bonemaze
