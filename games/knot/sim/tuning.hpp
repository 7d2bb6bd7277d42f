#pragma once

#include <array>

#include "playproof/color.hpp"
#include "playproof/describe.hpp"
#include "playproof/vec2.hpp"

namespace knot {

namespace pp = playproof;
using pp::Vec2;

inline constexpr int ticks_per_second = 120;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;

/// The figures that a tape may change with `tune`.
struct Tuning {
  double time_base = 12;       // seconds
  double time_per_node = 2.5;  // seconds for each bead
  double time_cap = 34;        // seconds
  double hint_cost = 3;        // seconds
  int points_per_cross = 10;
  int solve_bonus_per_level = 100;
  int second_bonus = 5;
  double volume = 0.35;
  pp::Color cord_color = pp::rgb(0xB8333B);
  pp::Color cord_dark = pp::rgb(0x7E1D27);
  pp::Color cord_light = pp::rgb(0xE2735F);
  pp::Color tangled_color = pp::rgb(0x9A8F84);
  pp::Color tangled_dark = pp::rgb(0x6E655D);
  pp::Color bead_color = pp::rgb(0xC9A24A);
  pp::Color bead_rim = pp::rgb(0x8A6A2A);
  pp::Color paper_color = pp::rgb(0xECE3D2);
  pp::Color fiber_color = pp::rgb(0xD6C9B0);
  pp::Color ink_color = pp::rgb(0x3A322D);
};
PLAYPROOF_FIELDS(Tuning, time_base, time_per_node, time_cap, hint_cost, points_per_cross,
                 solve_bonus_per_level, second_bonus, volume, cord_color, cord_dark, cord_light,
                 tangled_color, tangled_dark, bead_color, bead_rim, paper_color, fiber_color,
                 ink_color)

// Lengths are in board units.

/// How far from the centre the player can move a bead, each way.
inline constexpr Vec2 bead_range{0.95, 0.85};
/// A bead this near to a cord that is not its own counts as a crossing.
inline constexpr double touch_distance = 0.012;
inline constexpr double tolerance = 1e-9;
inline constexpr double key_speed = 1.25;  // units a second
inline constexpr double shift_speed_factor = 2;

struct CrossingRange {
  int least = 0;
  int most = 0;
};

/// Knots after the last of these are shaped and tangled like it.
inline constexpr int shape_count = 5;
inline constexpr std::array<CrossingRange, shape_count> crossing_ranges{
    {{4, 10}, {9, 16}, {11, 19}, {13, 22}, {15, 25}}};
inline constexpr std::uint32_t seeds_between_knots = 100'000;
/// Stopping at the first count in range would leave two-move puzzles.
inline constexpr int tangling_swaps = 400;
inline constexpr double tangling_jitter = 0.05;

inline constexpr int hint_grid_side = 9;
inline constexpr Vec2 hint_grid_step{0.2375, 0.2125};
/// A hint keeps its bead this far from the others, so that none covers another.
inline constexpr double hint_clearance = 0.10;
/// A hint takes the clock no lower than this.
inline constexpr int hint_floor_ticks = ticks_per_second;
/// With less on the clock, the player is warned.
inline constexpr int hurry_ticks = 5 * ticks_per_second;
inline constexpr int glide_ticks = 30;
inline constexpr int time_out_ticks = 72;

inline constexpr std::uint32_t demo_seed_offset = 1000;
/// The longest plans that attract mode shows, for the dorae and for five petals.
inline constexpr std::array<int, 2> demo_most_moves{6, 12};
inline constexpr int demo_retries = 30;
inline constexpr int demo_pause_ticks = 24;  // 0.2 s
inline constexpr int demo_fly_ticks = 42;    // 0.35 s
inline constexpr int demo_drag_ticks = 66;   // 0.55 s
inline constexpr int demo_rest_ticks = 30;   // 0.25 s

}  // namespace knot
