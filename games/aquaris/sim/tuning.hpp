#pragma once

#include "playproof/describe.hpp"

namespace aquaris {

inline constexpr int ticks_per_second = 120;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;
inline constexpr double world_pixels_per_tile = 32;

/// The sea reaches this many tiles from the origin.
inline constexpr double sea_half_width = 10;
inline constexpr double sea_half_height = 7.5;

/// Distances are tiles, centre to centre, with +y down. Speeds are world pixels a second.
struct Tuning {
  double player_x = 0;
  double player_y = 0;
  double player_hp = 100;
  double player_speed = 120;
  double player_limit_x = 9;
  double player_limit_y = 6.5;

  double enemy_x = 6;
  double enemy_y = -5;
  int enemy_hp = 3;
  double enemy_speed = 95;
  double chase_nearest = 0.8;
  double chase_farthest = 7;
  double contact_range = 0.9;
  double contact_damage = 22;  // a second

  double shot_speed = 280;
  double shot_range = 0.8;
  int shot_damage = 1;
  int shot_life_ticks = 96;
  int shot_cooldown_ticks = 42;

  double relic_range = 3.2;
  int relic_damage = 2;
  double relic_cost = 7;
  int relic_cooldown_ticks = 168;

  double gem_x = -5;
  double gem_y = 4;
  double gem_range = 1;
  int banner_ticks = 216;
};
PLAYPROOF_FIELDS(Tuning, player_x, player_y, player_hp, player_speed, player_limit_x,
                 player_limit_y, enemy_x, enemy_y, enemy_hp, enemy_speed, chase_nearest,
                 chase_farthest, contact_range, contact_damage, shot_speed, shot_range, shot_damage,
                 shot_life_ticks, shot_cooldown_ticks, relic_range, relic_damage, relic_cost,
                 relic_cooldown_ticks, gem_x, gem_y, gem_range, banner_ticks)

inline constexpr int hit_mark_ticks = 36;
inline constexpr int gem_mark_ticks = 108;
inline constexpr int death_mark_ticks = 180;

constexpr double tiles_per_tick(double pixels_per_second) {
  return pixels_per_second / world_pixels_per_tile * tick_seconds;
}

}  // namespace aquaris
