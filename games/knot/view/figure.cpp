#include "view/figure.hpp"

#include "view/silk.hpp"

namespace knot {
namespace {

constexpr int curve_points = 24;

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
  const Vec2 control = lerp(from, to, 0.5) + cord.bend * (figure.tied * distance(from, to));
  std::vector<Vec2> points(curve_points);
  for (int i = 0; i < curve_points; ++i) {
    const double t = i / (curve_points - 1.0);
    points[i] = lerp(lerp(from, control, t), lerp(control, to, t), t);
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
