#pragma once

#include <algorithm>

#include "playproof/ticks.hpp"

#include "sim/figures.hpp"

// Every balance figure. Lengths are in metres and times in seconds.
namespace bonemaze {

inline constexpr int ticks_per_second = 120;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;

constexpr int ticks(double seconds) {
  return playproof::ticks_in(seconds, ticks_per_second);
}

inline constexpr int floors_in_run = 3;
inline constexpr int rooms_on_floor = 7;
inline constexpr int most_stacks = 3;
inline constexpr double hero_radius = 0.4;

/// The share of a hero's swing, or of a skill, at which it does its damage.
inline constexpr double swing_lands_at = 0.45;
inline constexpr double skill_lands_at = 0.7;

/// What one stack of each relic does.
struct RelicFigures {
  double whetstone_damage = 0.2;
  double quicksilver_haste = 0.16;
  double boots_speed = 0.1;
  int heart_hp = 20;
  double plate_block = 0.12;
  double long_haft_range = 0.15;
  double hourglass_haste = 0.35;
  double lucky_coin_gold = 0.5;
  int ember_damage = 2;
  double ember_interval = 0.5;
  double ember_seconds = 2;
  double icicle_seconds = 1;
  double icicle_slow = 0.5;
  int storm_every = 4;
  int storm_damage = 14;
  double storm_range = 5;
  int fang_every = 5;
  int fang_heal = 2;
  int thorns_damage = 35;
  int powder_keg_damage = 14;
  double powder_keg_radius = 2.2;
  double phoenix_share = 0.35;
  int spiked_cloak_damage = 22;
  int guardian_skull_damage = 9;
  double guardian_skull_orbit = 1.6;
  double guardian_skull_lap = 2;
  double guardian_skull_interval = 0.4;
  double scythe_share = 0.1;
  double ribbon_damage = 1;
};
PLAYPROOF_FIELDS(RelicFigures, whetstone_damage, quicksilver_haste, boots_speed, heart_hp,
                 plate_block, long_haft_range, hourglass_haste, lucky_coin_gold, ember_damage,
                 ember_interval, ember_seconds, icicle_seconds, icicle_slow, storm_every,
                 storm_damage, storm_range, fang_every, fang_heal, thorns_damage, powder_keg_damage,
                 powder_keg_radius, phoenix_share, spiked_cloak_damage, guardian_skull_damage,
                 guardian_skull_orbit, guardian_skull_lap, guardian_skull_interval, scythe_share,
                 ribbon_damage)

/// The demo's player is as fallible as a person.
struct ReflexFigures {
  double quickest_reaction = 0.2;
  double slowest_reaction = 0.7;
  /// It rolls when a blow is this near and it is still inside the shape.
  double roll_within = 0.15;
  double roll_chance = 0.5;
};
PLAYPROOF_FIELDS(ReflexFigures, quickest_reaction, slowest_reaction, roll_within, roll_chance)

constexpr std::array<EnemyFigures, count_of<EnemyKind>> enemy_table() {
  using enum Move;
  // clang-format off
  return {{
    // hp  speed radius off turn gold cost debut
    {  40, 2.5, 0.42, 0,   7,   2,   2,  1, {slash}},   // swordsman
    {  28, 2.1, 0.40, 4.5, 7,   2,   2,  1, {arrow}},   // archer
    {  32, 1.8, 0.42, 4.0, 7,   3,   3,  2, {hex}},     // caster
    {  60, 2.0, 0.58, 0,   4,   3,   3,  3, {rush}},    // charger
    {  30, 3.3, 0.40, 0,   9,   2,   2,  4, {blast}},   // bomber
    {  55, 1.7, 0.52, 0,   1.3, 3,   3,  5, {bash}},    // shield bearer
    {  48, 1.6, 0.45, 5.0, 6,   4,   4,  8, {summon}},  // summoner
    {   9, 3.8, 0.28, 0,   10,  1,   2,  2, {bite}},    // swarm
    { 380, 2.6, 0.68, 0,   5,   25,  0,  0, {cleave, whirl}},  // champion
    { 280, 2.0, 0.60, 3.5, 6,   25,  0,  0, {volley, hexes}},  // warlock
    {1250, 2.2, 0.95, 0,   4,   40,  0,  0, {shovel, pound, stampede, rockfall}, {0.5}},
    {1150, 2.0, 0.80, 3.0, 5,   50,  0,  0, {spit, mire, brood, deluge}, {0.55}},
    {1500, 2.6, 0.90, 0,   5,   0,   0,  0, {sentence, star, stampede, muster, doom, whirl},
                                            {0.66, 0.33}},
  }};
  // clang-format on
}

constexpr std::array<MoveFigures, count_of<Move>> move_table() {
  using enum Delivery;
  using enum Shape;
  // clang-format off
  return {{
    //              range reach width n spread windup strike recovery damage
    {swing,   fan,    1.6,  2.2, 110, 1, 0,   0.65, 0.14, 0.8,  10},  // slash
    {shot,    lane,   11,   12,  0.8, 1, 0,   0.8,  0.3,  1.5,  9},   // arrow
    {spell,   circle, 9,    1.5, 0,   1, 0,   0.85, 0.16, 1.7,  11},  // hex
    {rush,    lane,   6.5,  8,   1.5, 1, 0,   0.8,  0.42, 1.5,  14},  // rush
    {blast,   circle, 1.5,  2.6, 0,   1, 0,   0.9,  0.1,  0.1,  18},  // blast
    {swing,   fan,    1.7,  2.3, 90,  1, 0,   0.7,  0.14, 1.4,  11},  // bash
    {summons, circle, 14,   0,   0,   2, 0,   1.1,  0.2,  3.2,  0},   // summon
    {swing,   fan,    1.0,  1.4, 80,  1, 0,   0.6,  0.12, 0.8,  4},   // bite
    {swing,   fan,    2.3,  3.3, 150, 1, 0,   0.75, 0.16, 0.7,  15},  // cleave
    {swing,   circle, 2.2,  2.9, 0,   1, 0,   0.8,  0.28, 1.1,  14},  // whirl
    {shot,    lane,   10,   12,  0.8, 3, 26,  0.8,  0.34, 1.0,  12},  // volley
    {spell,   circle, 10,   1.4, 0,   3, 3.0, 0.85, 0.16, 1.2,  13},  // hexes
    {swing,   fan,    2.8,  3.9, 130, 1, 0,   0.8,  0.16, 0.9,  16},  // shovel
    {swing,   circle, 2.4,  3.3, 0,   1, 0,   0.95, 0.16, 1.2,  18},  // pound
    {rush,    lane,   9,    10,  2.3, 1, 0,   0.8,  0.45, 1.2,  16},  // stampede
    {spell,   circle, 14,   1.4, 0,   6, 3.3, 0.9,  0.16, 0.9,  14},  // rockfall
    {shot,    lane,   10,   13,  0.8, 5, 30,  0.8,  0.4,  1.0,  13},  // spit
    {spell,   circle, 12,   2.1, 0,   1, 0,   0.8,  0.16, 0.8,  15},  // mire
    {summons, circle, 14,   0,   0,   4, 0,   0.9,  0.2,  0.8,  0},   // brood
    {spell,   circle, 14,   1.5, 0,   7, 3.6, 0.9,  0.16, 1.0,  14},  // deluge
    {swing,   fan,    2.9,  4.1, 160, 1, 0,   0.8,  0.16, 0.8,  16},  // sentence
    {shot,    lane,   10,   11,  1.0, 8, 45,  0.8,  0.4,  0.9,  13},  // star
    {summons, circle, 14,   0,   0,   2, 0,   0.9,  0.2,  0.8,  0, EnemyKind::swordsman},  // muster
    {spell,   circle, 14,   1.7, 0,   7, 4.0, 0.8,  0.16, 0.8,  16},  // doom
  }};
  // clang-format on
}

struct Tuning {
  // clang-format off
  std::array<HeroFigures, count_of<HeroKind>> heroes{{
    //                              skill:
    // hp speed damage range swing  damage travel radius seconds cooldown stun
    { 95, 4.6,  12,    1.5,  0.46,  24,    5.0,   0.9,   0.36,   6,       1.2},  // knight
    {105, 4.4,  21,    1.7,  0.80,  36,    5.5,   2.6,   0.70,   8,       0.8},  // barbarian
    { 95, 5.1,  8,     1.3,  0.27,  0,     7.0,   0,     0.15,   4,       1.0},  // rogue
    { 90, 4.5,  18,    5.0,  0.58,  16,    0,     3.6,   0.40,   8,       2.0},  // mage
  }};
  std::array<FloorFigures, floors_in_run> floors{{
    // hp damage waves budget relic potion hoard
    {1.1, 1.0,   3,    10,    90,   45,    70},
    {1.7, 1.4,   3,    13,    130,  60,    100},
    {2.3, 1.7,   3,    15,    160,  75,    130},
  }};
  // clang-format on
  std::array<EnemyFigures, count_of<EnemyKind>> enemies = enemy_table();
  std::array<MoveFigures, count_of<Move>> moves = move_table();
  RelicFigures relics;
  ReflexFigures reflex;

  double roll_distance = 3.2;
  double roll_seconds = 0.34;
  double roll_cooldown = 1.1;
  /// How long a hero who was hit cannot be hit again.
  double mercy_seconds = 0.5;
  /// The share of the walking speed that is left during a swing.
  double swinging_speed = 0.85;
  double sword_arc_degrees = 140;
  /// The damage of the knight's third blow, and of the rogue's from behind, as multiples.
  double finisher_damage = 1.8;
  double backstab_damage = 2;
  double combo_seconds = 0.6;
  double bolt_speed = 13;

  /// The share of a blow from the front that a raised shield lets through.
  double shield_lets_through = 0.2;
  int blast_damage_to_enemies = 40;
  int most_attackers = 4;
  int swarm_size = 3;
  /// Nothing is summoned into a room that holds this many.
  int crowd = 8;
  double rising_seconds = 0.9;
  double wave_pause_seconds = 0.6;
  double spawn_clearance = 3;
  double roar_seconds = 1.3;
  /// A boss that cannot get in range for this long tries its next move.
  double patience_seconds = 2.5;
  /// What each later phase takes off a boss's recovery, as a share.
  double phase_haste = 0.15;

  double coin_pull_radius = 2.4;
  double coin_speed = 9;
  double pedestal_seconds = 0.4;
  /// Shares of full health.
  double fountain_heal = 0.45;
  double potion_heal = 0.35;
  double stairs_heal = 0.25;

  int kill_score = 10;
  int room_score = 100;
  int victory_score = 2000;
};
PLAYPROOF_FIELDS(Tuning, heroes, floors, enemies, moves, relics, reflex, roll_distance,
                 roll_seconds, roll_cooldown, mercy_seconds, swinging_speed, sword_arc_degrees,
                 finisher_damage, backstab_damage, combo_seconds, bolt_speed, shield_lets_through,
                 blast_damage_to_enemies, most_attackers, swarm_size, crowd, rising_seconds,
                 wave_pause_seconds, spawn_clearance, roar_seconds, patience_seconds, phase_haste,
                 coin_pull_radius, coin_speed, pedestal_seconds, fountain_heal, potion_heal,
                 stairs_heal, kill_score, room_score, victory_score)

}  // namespace bonemaze
