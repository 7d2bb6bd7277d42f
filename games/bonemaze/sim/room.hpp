#pragma once

#include <span>

#include "sim/lookup.hpp"

// The shape of a room: its walls, what stands in it, and where things go.
namespace bonemaze {

inline constexpr Vec2 room_half{7, 5.25};
inline constexpr Vec2 entry_place{0, 4.2};
inline constexpr double door_half_width = 0.85;
inline constexpr double prize_radius = 0.45;
/// A hero this near to a prize's centre is at it.
inline constexpr double prize_reach = 1.2;
inline constexpr std::array<Vec2, 3> pedestal_places{{{-2.6, 0.9}, {0, 0.9}, {2.6, 0.9}}};
inline constexpr Vec2 stall_place{0, -1.9};

/// Something round that blocks the way. It is low enough to shoot over.
struct Obstacle {
  Vec2 at;
  double radius = 0;
};

std::span<const Obstacle> obstacles_in(Layout layout);

/// The threshold of a door, in the far wall.
inline Vec2 door_place(int index, int count) {
  constexpr double spacing = 3.8;
  return {spacing * (index - (count - 1) / 2.0), -room_half.y};
}

/// The place nearest to `at` that is at least `apart` from `centre`.
inline Vec2 pushed_from(Vec2 at, Vec2 centre, double apart) {
  return within(at, centre, apart) ? centre + heading(centre, at, {0, 1}) * apart : at;
}

/// The place nearest to `at` in which a body fits.
inline Vec2 confined(std::span<const Obstacle> obstacles, Vec2 at, double radius) {
  for (const Obstacle& obstacle : obstacles) {
    at = pushed_from(at, obstacle.at, obstacle.radius + radius);
  }
  const Vec2 most = room_half - Vec2{radius, radius};
  return {std::max(-most.x, std::min(at.x, most.x)), std::max(-most.y, std::min(at.y, most.y))};
}

bool fits(Layout layout, Vec2 at, double radius);

/// How far from `from` the wall is, for a body going straight `toward`.
double run_to_wall(Vec2 from, Vec2 toward, double radius);
/// The same, stopping also at obstacles.
double clear_run(Layout layout, Vec2 from, Vec2 toward, double radius);

/// `toward`, bent so as to go round `obstacle` if that is just ahead.
inline Vec2 skirting(const Obstacle& obstacle, Vec2 at, Vec2 toward, double radius) {
  constexpr double berth = 0.3;
  const Vec2 offset = obstacle.at - at;
  const double apart = obstacle.radius + radius;
  if (!within(at, obstacle.at, apart + berth) || dot(offset, toward) <= 0 ||
      std::fabs(cross(toward, offset)) >= apart) {
    return toward;
  }
  const Vec2 tangent = perpendicular(normalized(offset));
  return dot(tangent, toward) >= 0 ? tangent : -tangent;
}

}  // namespace bonemaze
