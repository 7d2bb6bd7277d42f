#include "view/petals.hpp"

namespace knot {
namespace {

/// Of the largest circles that fit side by side.
constexpr double petal_fullness = 0.93;
constexpr double dip_radius = 0.07;

double angle_of(Vec2 v) {
  return pp::atan2(v.y, v.x);
}

/// Half of a petal, whose tip is on +x and whose side is toward +y.
class HalfPetal {
 public:
  HalfPetal(int petals, double tip_radius)
      : edge_(pp::direction(pp::pi / petals)),
        radius_(petal_fullness * tip_radius * edge_.y / (1 + edge_.y)),
        centre_{tip_radius - radius_, 0} {}

  /// Round the circle, and then straight to the heart.
  Vec2 on_side(double heart_radius, double share) const {
    const Vec2 base = edge_ * heart_radius;
    const double straight =
        std::sqrt(std::max(0.0, dot(base - centre_, base - centre_) - radius_ * radius_));
    const double arc = radius_ * (angle_of(base - centre_) - pp::atan2(straight, radius_));
    const double way = share * (arc + straight);
    return way <= arc ? on_circle(way) : lerp(on_circle(arc), base, (way - arc) / straight);
  }

  /// Round the circle, and then round the dip to its lowest point.
  Vec2 on_rim(double share) const {
    const double apart = radius_ + dip_radius;
    const double across = cross(centre_, edge_);
    const Vec2 dip = edge_ * (dot(centre_, edge_) + std::sqrt(apart * apart - across * across));
    const double touching = angle_of(dip - centre_);
    const double arc = radius_ * touching;
    const double way = share * (arc + dip_radius * (touching - angle_of(edge_)));
    return way <= arc ? on_circle(way)
                      : dip - pp::direction(touching - (way - arc) / dip_radius) * dip_radius;
  }

 private:
  Vec2 on_circle(double way) const { return centre_ + pp::direction(way / radius_) * radius_; }

  Vec2 edge_;
  double radius_;
  Vec2 centre_;
};

/// From a frame in which `first` is on +x and `second` toward +y.
Vec2 placed_between(Vec2 first, Vec2 second, Vec2 point) {
  const Vec2 out = normalized(first);
  const Vec2 aside = perpendicular(out);
  return out * point.x + aside * (dot(aside, second) < 0 ? -point.y : point.y);
}

}  // namespace

Vec2 flower_point(const Shape& shape, const Cord& cord, double share) {
  const Vec2 from = shape.home[cord.from];
  const Vec2 to = shape.home[cord.to];
  if (cord.from == 0) {
    return lerp(from, to, share);
  }
  if (cord.from <= shape.petals) {
    return placed_between(from, to, pp::direction(share * pp::tau / shape.petals) * length(from));
  }
  const HalfPetal half(shape.petals, length(from));
  if (cord.to <= shape.petals) {
    return placed_between(from, to, half.on_side(length(to), share));
  }
  return share <= 0.5 ? placed_between(from, to, half.on_rim(2 * share))
                      : placed_between(to, from, half.on_rim(2 - 2 * share));
}

}  // namespace knot
