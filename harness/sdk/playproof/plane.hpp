#pragma once

#include <algorithm>
#include <limits>

#include "playproof/vec2.hpp"

// Rectangles and transforms of the plane, for drawing.
namespace playproof {

/// An upright rectangle: its top left corner and its size.
struct Rect {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  static constexpr Rect around(Vec2 centre, Vec2 size) {
    return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
  }
  static constexpr Rect between(Vec2 low, Vec2 high) {
    return {low.x, low.y, high.x - low.x, high.y - low.y};
  }

  constexpr double right() const { return x + width; }
  constexpr double bottom() const { return y + height; }
  constexpr Vec2 centre() const { return {x + width / 2, y + height / 2}; }
  /// True also if a side is NaN.
  constexpr bool empty() const {
    const bool has_area = width > 0 && height > 0;
    return !has_area;
  }
  /// Its edges count.
  constexpr bool contains(Vec2 point) const {
    return point.x >= x && point.x <= right() && point.y >= y && point.y <= bottom();
  }
  constexpr Rect grown(double margin) const {
    return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
  }

  friend constexpr bool operator==(Rect, Rect) = default;
};

/// What two rectangles share; `empty` if nothing.
constexpr Rect overlap(Rect a, Rect b) {
  return Rect::between({std::max(a.x, b.x), std::max(a.y, b.y)},
                       {std::min(a.right(), b.right()), std::min(a.bottom(), b.bottom())});
}

/// Gathers the smallest rectangle around some points.
class Extent {
 public:
  constexpr void add(Vec2 point) {
    low_ = {std::min(low_.x, point.x), std::min(low_.y, point.y)};
    high_ = {std::max(high_.x, point.x), std::max(high_.y, point.y)};
  }
  constexpr Rect rect() const { return low_.x > high_.x ? Rect{} : Rect::between(low_, high_); }

 private:
  static constexpr double far = std::numeric_limits<double>::infinity();
  Vec2 low_{far, far};
  Vec2 high_{-far, -far};
};

/// Where the two axes and the origin go. `(a * b) * point` applies b first.
struct Affine {
  Vec2 x_axis{1, 0};
  Vec2 y_axis{0, 1};
  Vec2 origin;

  friend constexpr Vec2 operator*(const Affine& map, Vec2 point) {
    return map.x_axis * point.x + map.y_axis * point.y + map.origin;
  }
  friend constexpr Affine operator*(const Affine& a, const Affine& b) {
    return {a.x_axis * b.x_axis.x + a.y_axis * b.x_axis.y,
            a.x_axis * b.y_axis.x + a.y_axis * b.y_axis.y, a * b.origin};
  }
  friend constexpr bool operator==(const Affine&, const Affine&) = default;

  /// Not finite if the map flattens the plane.
  constexpr Affine inverse() const {
    const double area = cross(x_axis, y_axis);
    const Affine turn{Vec2{y_axis.y, -x_axis.y} / area, Vec2{-y_axis.x, x_axis.x} / area, {}};
    return {turn.x_axis, turn.y_axis, -(turn * origin)};
  }
  /// How much the longer axis is magnified.
  double magnification() const {
    return std::sqrt(std::max(dot(x_axis, x_axis), dot(y_axis, y_axis)));
  }
};

}  // namespace playproof
