#pragma once

#include "sim/shape.hpp"

namespace knot {

/// Where a cord of a tied chrysanthemum lies at home, `share` of the way from its first bead. Each
/// petal ends in a circle, the rim lies under those circles and dips between them, and the heart is
/// a circle too.
Vec2 flower_point(const Shape& shape, const Cord& cord, double share);

}  // namespace knot
