#pragma once

#include <vector>

#include "sim/shape.hpp"

// How a search plays. It is given what a player sees, the beads and which of them the cords join,
// and never a Shape, which holds the solution.
namespace knot {

struct Drag {
  int bead = 0;
  Vec2 to;
};

/// How far the beads are from lying as far apart as the cords between them suggest. It shows the
/// way where no single drag lowers the count of crossings.
double strain_of(const Net& net, const Beads& beads);

/// For each bead: a drag to where it is least strained, and one to where it has fewest crossings,
/// on a grid that is finer for a higher `fineness`.
std::vector<Drag> drags_worth_trying(const Net& net, const Beads& beads, int fineness);

}  // namespace knot
