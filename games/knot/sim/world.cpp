#include "sim/world.hpp"

#include <string>

#include "playproof/error.hpp"

namespace knot {
namespace {

void require_within(const char* name, double value, int most) {
  if (value < 0 || value > most) {
    throw pp::BadInput(std::string(name) + " must be from 0 to " + std::to_string(most));
  }
}

}  // namespace

World make_world(const Tuning& tuning, const pp::StageChoice& /*stage*/) {
  constexpr int most_seconds = 1'000'000;
  constexpr int most_points = 1'000'000;
  require_within("time_base", tuning.time_base, most_seconds);
  require_within("time_per_node", tuning.time_per_node, most_seconds);
  require_within("time_cap", tuning.time_cap, most_seconds);
  require_within("hint_cost", tuning.hint_cost, most_seconds);
  require_within("points_per_cross", tuning.points_per_cross, most_points);
  require_within("solve_bonus_per_level", tuning.solve_bonus_per_level, most_points);
  require_within("second_bonus", tuning.second_bonus, most_points);
  require_within("volume", tuning.volume, 1);

  World world{.tuning = tuning};
  for (int knot = 1; knot <= shape_count; ++knot) {
    world.shapes[knot - 1] = make_shape(knot);
  }
  return world;
}

const Shape& shape_of(const World& world, const Beads& beads) {
  for (const Shape& shape : world.shapes) {
    if (shape.home.size() == beads.size()) {
      return shape;
    }
  }
  throw std::logic_error("no knot has " + std::to_string(beads.size()) + " beads");
}

int clock_limit(const Tuning& tuning, const Shape& shape) {
  const double earned = tuning.time_base + tuning.time_per_node * shape.home.size();
  return std::max(1, to_ticks(std::min(tuning.time_cap, earned)));
}

}  // namespace knot
