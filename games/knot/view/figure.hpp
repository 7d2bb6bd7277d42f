#pragma once

#include <vector>

#include "sim/shape.hpp"

namespace knot {

/// A knot as it is drawn at one moment.
struct Figure {
  const Shape* shape = nullptr;
  /// Shares of the window's short side to a board unit. The beads are already scaled by it.
  double unit = 1;
  Beads beads;
  /// From 0, with straight cords and gold beads, to 1.
  double tied = 0;
};

Figure make_figure(const Shape& shape, const Beads& beads, double unit, double tied);

/// A cord's points, in the order that keeps the sheen of the tied knot toward the light.
std::vector<Vec2> curve_of(const Figure& figure, const Cord& cord);

/// Where the tassel hangs from: the lowest point of the knot on its centre line.
Vec2 foot_of(const Figure& figure);

}  // namespace knot
