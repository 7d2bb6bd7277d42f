#include "view/figure.hpp"

#include "view/petals.hpp"
#include "view/silk.hpp"

namespace knot {
namespace {

constexpr int curve_points = 24;
/// The rim is the longest, and bends the most.
constexpr int rim_points = 41;

/// How far a tied cord lies from the straight line between its beads, for each unit of that line.
Vec2 bulge_of(const Shape& shape, const Cord& cord, double share) {
  if (shape.petals == 0) {
    return cord.bend * (2 * share * (1 - share));
  }
  const Vec2 from = shape.home[cord.from];
  const Vec2 to = shape.home[cord.to];
  return (flower_point(shape, cord, share) - lerp(from, to, share)) / distance(from, to);
}

}  // namespace

Figure make_figure(const Shape& shape, const Beads& beads, double unit, double tied) {
  Figure figure{.shape = &shape, .unit = unit, .beads = beads, .tied = tied};
  for (Vec2& bead : figure.beads) {
    bead = bead * unit;
  }
  return figure;
}

std::vector<Vec2> curve_of(const Figure& figure, const Cord& cord) {
  const Beads& home = figure.shape->home;
  const bool backward = dot(perpendicular(home[cord.to] - home[cord.from]), shadow_offset) < 0;
  const Vec2 from = figure.beads[backward ? cord.to : cord.from];
  const Vec2 to = figure.beads[backward ? cord.from : cord.to];
  if (figure.tied == 0) {
    return {from, to};
  }
  const int petals = figure.shape->petals;
  const int count = petals > 0 && cord.to > petals ? rim_points : curve_points;
  std::vector<Vec2> points(count);
  for (int i = 0; i < count; ++i) {
    const double t = i / (count - 1.0);
    points[i] = lerp(from, to, t) + bulge_of(*figure.shape, cord, backward ? 1 - t : t) *
                                        (figure.tied * distance(from, to));
  }
  return points;
}

Vec2 foot_of(const Figure& figure) {
  double lowest = 0;
  for (const Cord& cord : figure.shape->net.cords) {
    const std::vector<Vec2> points = curve_of(figure, cord);
    for (std::size_t i = 1; i < points.size(); ++i) {
      const Vec2 a = points[i - 1];
      const Vec2 b = points[i];
      if (std::min(a.x, b.x) <= tolerance && std::max(a.x, b.x) >= -tolerance && a.x != b.x) {
        lowest = std::max(lowest, pp::lerp(a.y, b.y, pp::progress(0, a.x, b.x)));
      }
    }
  }
  return {0, lowest};
}

}  // namespace knot
