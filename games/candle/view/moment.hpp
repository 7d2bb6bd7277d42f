#pragma once

#include "playproof/window.hpp"

#include "sim/state.hpp"

namespace candle {

using pp::Vec2;

/// Lengths are shares of the window's short side.
struct Flame {
  double height = 0;
  double width = 0;
  /// Radians from upright, toward +x.
  double lean = 0;
  /// How far sway and trembling move the tip, toward +x.
  double tip_shift = 0;
};

/// What every part of the picture needs to know of one state in one window.
struct Moment {
  const Tuning& tuning;
  const State& state;
  pp::Window window;
  double short_side;
  double seconds;
  Vec2 wick;
  Flame flame;
  /// 1 for a full flame; 0 once it is out.
  double light;
  Side hand_side;

  /// Where a point of the corridor is seen: x right, y up and z ahead, in metres.
  Vec2 project(double x, double y, double z) const;
  /// The share of its own colour that a surface shows, this far ahead.
  double brightness(double z) const;
  /// The middle of the flame, in window pixels.
  Vec2 flame_centre() const;
};

Moment moment_of(const World& world, const State& state, pp::Window window);

/// -1 for the left, 1 for the right.
constexpr double sign_of(Side side) {
  return side == Side::left ? -1 : 1;
}

inline constexpr double greatest_lean = pp::radians(50);
inline constexpr int shrinking_ticks = 18;  // 0.15 s

}  // namespace candle
