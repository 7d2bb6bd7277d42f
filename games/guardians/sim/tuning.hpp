#pragma once

#include "playproof/describe.hpp"
#include "playproof/ticks.hpp"

// Every balance figure of the game. Units are tiles and seconds.
namespace guardians {

inline constexpr int ticks_per_second = 120;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;

constexpr int ticks_in(double seconds) {
  return playproof::ticks_in(seconds, ticks_per_second);
}

/// The figures that a tape may change with `tune`.
struct Tuning {
  double gravity = 40;
  double fall_speed = 20;
  double haetae_speed = 3;
  double haetae_jump = 1.25;
  double fox_speed = 6;
  double fox_jump = 2.25;
  double dash_speed = 14;
  double dash_seconds = 0.2;
  double magpie_speed = 5;
  double magpie_sink = 2;
  double wind_speed = 9;
  double wisp_speed = 3;
  double shade_speed = 1;
  double flee_seconds = 3;
  /// How long after walking off an edge a jump still works.
  double coyote_seconds = 0.1;
};
PLAYPROOF_FIELDS(Tuning, gravity, fall_speed, haetae_speed, haetae_jump, fox_speed, fox_jump,
                 dash_speed, dash_seconds, magpie_speed, magpie_sink, wind_speed, wisp_speed,
                 shade_speed, flee_seconds, coyote_seconds)

/// No tunable may pass this, so that nothing moves half a tile in a tick and skips a wall.
inline constexpr double largest_tunable = 50;

inline constexpr double haetae_size = 0.9;
inline constexpr double fox_size = 0.7;
inline constexpr double magpie_size = 0.6;
inline constexpr double orb_size = 0.5;
inline constexpr double stone_size = 1;
inline constexpr double wisp_size = 0.5;
inline constexpr double shade_width = 0.8;
inline constexpr double shade_height = 2.8;

inline constexpr int haetae_weight = 3;
inline constexpr int fox_weight = 2;
inline constexpr int magpie_weight = 1;
inline constexpr int orb_weight = 1;
inline constexpr int stone_weight = 3;

/// From standing to full speed, and back.
inline constexpr double run_up_seconds = 0.05;
/// A jump asked for this long before landing still happens.
inline constexpr int jump_buffer_ticks = ticks_in(0.1);
/// Haetae leans on a stone this long before it gives, so that brushing one does not move it.
inline constexpr int lean_ticks_to_push = ticks_in(0.1);
/// The widest gap across which Haetae can take hold of a stone.
inline constexpr double pull_reach = 0.3;

/// What fire and night things do to a beast, and for how long it cannot steer.
inline constexpr double push_speed = 5;
inline constexpr int push_ticks = ticks_in(0.2);
inline constexpr double flee_speed = 5;
inline constexpr int default_span = 4;

/// The share of the way to its beast that the camera covers in a tick.
inline constexpr double camera_pace = 0.05;

/// A night opens on the whole of it for this long, and the camera takes that long to close in.
inline constexpr int opening_look_ticks = ticks_in(2);
inline constexpr int zoom_ticks = ticks_in(0.6);
/// A cleared night stays on screen at least this long, and moves on by itself after the second.
inline constexpr int cleared_pause_ticks = ticks_in(0.5);
inline constexpr int cleared_linger_ticks = ticks_in(4);
inline constexpr int nights_per_pass = 7;

}  // namespace guardians
