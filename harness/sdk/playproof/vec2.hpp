#pragma once

#include <cmath>

#include "playproof/describe.hpp"
#include "playproof/math.hpp"

namespace playproof {

/// A point or a direction in the plane.
struct Vec2 {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
  friend constexpr Vec2 operator*(Vec2 v, double k) { return {v.x * k, v.y * k}; }
  friend constexpr Vec2 operator*(double k, Vec2 v) { return v * k; }
  friend constexpr Vec2 operator/(Vec2 v, double k) { return {v.x / k, v.y / k}; }
  constexpr Vec2& operator+=(Vec2 v) { return *this = *this + v; }
  constexpr Vec2& operator-=(Vec2 v) { return *this = *this - v; }
};
PLAYPROOF_FIELDS(Vec2, x, y)

constexpr double dot(Vec2 a, Vec2 b) {
  return a.x * b.x + a.y * b.y;
}

constexpr double cross(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}

/// `v` turned a quarter turn, from +x toward +y.
constexpr Vec2 perpendicular(Vec2 v) {
  return {-v.y, v.x};
}

constexpr Vec2 lerp(Vec2 from, Vec2 to, double share) {
  return from + (to - from) * share;
}

inline double length(Vec2 v) {
  return std::sqrt(dot(v, v));
}

inline double distance(Vec2 a, Vec2 b) {
  return length(b - a);
}

/// `v` at length 1; zero stays zero.
inline Vec2 normalized(Vec2 v) {
  const double size = length(v);
  return size > 0 ? v / size : Vec2{};
}

/// The unit vector at an angle from +x toward +y.
inline Vec2 direction(double radians) {
  return {cos(radians), sin(radians)};
}

inline Vec2 rotated(Vec2 v, double radians) {
  const Vec2 turn = direction(radians);
  return turn * v.x + perpendicular(turn) * v.y;
}

}  // namespace playproof
