#pragma once

#include "playproof/vec2.hpp"

// Points and transforms in space: +x is right, +y up and +z toward the viewer.
namespace playproof {

struct Vec3 {
  double x = 0;
  double y = 0;
  double z = 0;

  friend constexpr bool operator==(Vec3, Vec3) = default;
  friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend constexpr Vec3 operator-(Vec3 v) { return {-v.x, -v.y, -v.z}; }
  friend constexpr Vec3 operator*(Vec3 v, double k) { return {v.x * k, v.y * k, v.z * k}; }
  friend constexpr Vec3 operator*(double k, Vec3 v) { return v * k; }
  friend constexpr Vec3 operator/(Vec3 v, double k) { return {v.x / k, v.y / k, v.z / k}; }
  constexpr Vec3& operator+=(Vec3 v) { return *this = *this + v; }

  // As hidden friends, these leave `length({3, 4})` to Vec2.
  friend constexpr double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
  friend constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
  }
  friend constexpr Vec3 lerp(Vec3 from, Vec3 to, double share) {
    return from + (to - from) * share;
  }
  friend double length(Vec3 v) { return std::sqrt(dot(v, v)); }
  friend double distance(Vec3 a, Vec3 b) { return length(b - a); }
  friend Vec3 normalized(Vec3 v) {
    const double size = length(v);
    return size > 0 ? v / size : Vec3{};
  }
};
PLAYPROOF_FIELDS(Vec3, x, y, z)

/// A point of the floor plan in space: the plan's y is z.
constexpr Vec3 above(Vec2 floor_point, double height = 0) {
  return {floor_point.x, height, floor_point.y};
}

/// Where the three axes and the origin go. Each step in a chain works in the frame that the steps
/// before it made: `Transform::at(hand).turned_y(facing).moved({0, 0, reach}).scaled(2)`.
struct Transform {
  Vec3 x_axis{1, 0, 0};
  Vec3 y_axis{0, 1, 0};
  Vec3 z_axis{0, 0, 1};
  Vec3 origin;

  static constexpr Transform at(Vec3 place) { return {.origin = place}; }

  /// Applies the transform to a direction, which has no place.
  constexpr Vec3 along(Vec3 v) const { return x_axis * v.x + y_axis * v.y + z_axis * v.z; }
  friend constexpr Vec3 operator*(const Transform& t, Vec3 point) {
    return t.along(point) + t.origin;
  }
  friend constexpr Transform operator*(const Transform& a, const Transform& b) {
    return {a.along(b.x_axis), a.along(b.y_axis), a.along(b.z_axis), a * b.origin};
  }
  /// The direction of a surface's normal after the transform, at no set length.
  constexpr Vec3 normal(Vec3 n) const {
    const Vec3 turned =
        cross(y_axis, z_axis) * n.x + cross(z_axis, x_axis) * n.y + cross(x_axis, y_axis) * n.z;
    return mirrors() ? -turned : turned;
  }
  constexpr bool mirrors() const { return dot(cross(x_axis, y_axis), z_axis) < 0; }

  constexpr Transform moved(Vec3 by) const { return {x_axis, y_axis, z_axis, *this * by}; }
  constexpr Transform scaled(double by) const { return stretched({by, by, by}); }
  constexpr Transform stretched(Vec3 by) const {
    return {x_axis * by.x, y_axis * by.y, z_axis * by.z, origin};
  }
  /// Turns +y toward +z.
  Transform turned_x(double radians) const {
    const Vec2 d = direction(radians);
    return {x_axis, y_axis * d.x + z_axis * d.y, z_axis * d.x - y_axis * d.y, origin};
  }
  /// Turns +z toward +x, so `turned_y(atan2(facing.x, facing.y))` points +z along a floor heading.
  Transform turned_y(double radians) const {
    const Vec2 d = direction(radians);
    return {x_axis * d.x - z_axis * d.y, y_axis, z_axis * d.x + x_axis * d.y, origin};
  }
  /// Turns +x toward +y.
  Transform turned_z(double radians) const {
    const Vec2 d = direction(radians);
    return {x_axis * d.x + y_axis * d.y, y_axis * d.x - x_axis * d.y, z_axis, origin};
  }
  /// Yaw about y, then pitch about x, then roll about z.
  Transform turned(Vec3 radians) const {
    return turned_y(radians.y).turned_x(radians.x).turned_z(radians.z);
  }
};

}  // namespace playproof
