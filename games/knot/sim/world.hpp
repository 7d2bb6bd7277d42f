#pragma once

#include "playproof/stage.hpp"
#include "playproof/ticks.hpp"

#include "sim/shape.hpp"

namespace knot {

struct World {
  Tuning tuning;
  std::array<Shape, shape_count> shapes;
};

/// Throws BadInput for a tunable that makes no sense.
World make_world(const Tuning& tuning, const pp::StageChoice& stage = {});

inline const Shape& shape_of_knot(const World& world, int knot) {
  return world.shapes[std::clamp(knot, 1, shape_count) - 1];
}

/// The shape that has this many beads.
const Shape& shape_of(const World& world, const Beads& beads);

/// The whole steps that a knot's clock starts with.
int clock_limit(const Tuning& tuning, const Shape& shape);

/// The nearest whole number of steps.
inline int to_ticks(double seconds) {
  return playproof::ticks_in(seconds, ticks_per_second);
}

}  // namespace knot
