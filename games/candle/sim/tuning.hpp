#pragma once

#include "playproof/color.hpp"
#include "playproof/describe.hpp"

namespace candle {

inline constexpr int ticks_per_second = 120;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;

/// The figures that a tape may change with `tune`.
struct Tuning {
  double walk_speed = 1.6;    // metres a second
  double shield_speed = 0.5;  // metres a second
  double shield_block = 0.88;
  double flame_max = 100;
  double drain = 50;        // life a second, in a gust of strength 1
  double recover = 6;       // life a second
  double first_gust = 2.5;  // seconds
  double tell = 0.9;        // seconds

  playproof::Color bg = playproof::rgb(0x14110E);
  playproof::Color wood = playproof::rgb(0x5A4030);
  playproof::Color hanji = playproof::rgb(0xD9CBB0);
  playproof::Color plaster = playproof::rgb(0x8A7F6E);
  playproof::Color wax = playproof::rgb(0xE8DFCC);
  playproof::Color flame_core = playproof::rgb(0xFFF4D6);
  playproof::Color flame_body = playproof::rgb(0xFFB347);
  playproof::Color flame_edge = playproof::rgb(0xE0672A);
  playproof::Color flame_base = playproof::rgb(0x4A6FA5);
  playproof::Color draft = playproof::rgb(0x9FB4C0);
  playproof::Color hand = playproof::rgb(0x2A1C14);
  playproof::Color hand_rim = playproof::rgb(0xE89A55);
};
PLAYPROOF_FIELDS(Tuning, walk_speed, shield_speed, shield_block, flame_max, drain, recover,
                 first_gust, tell, bg, wood, hanji, plaster, wax, flame_core, flame_body,
                 flame_edge, flame_base, draft, hand, hand_rim)

/// A figure that changes with a gust's start time, up or down to a limit.
struct Ramp {
  double initial = 0;
  double per_second = 0;
  double limit = 0;
};

inline constexpr Ramp gust_strength{.initial = 0.6, .per_second = 0.025, .limit = 1.8};
inline constexpr Ramp gust_interval{.initial = 4.2, .per_second = -0.05, .limit = 2.2};
inline constexpr double gust_initial_seconds = 1.2;
inline constexpr double gust_growth = 0.015;
inline constexpr double shortest_calm_seconds = 0.6;

inline constexpr double shield_ramp_seconds = 0.12;
inline constexpr int shortest_press_ticks = 18;  // 0.15 s
inline constexpr int going_out_ticks = 162;      // 1.35 s

inline constexpr double blink_below_life = 25;
inline constexpr double blink_roll_seconds = 0.08;
inline constexpr double blink_chance_at_no_life = 0.5;
inline constexpr double shortest_blink_seconds = 0.06;
inline constexpr double longest_blink_seconds = 0.14;

inline constexpr int longest_demo_ticks = 45 * ticks_per_second;

}  // namespace candle
