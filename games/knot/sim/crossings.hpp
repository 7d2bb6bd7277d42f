#pragma once

#include <limits>
#include <vector>

#include "sim/shape.hpp"

namespace knot {

/// Two cords that share no bead and meet, or a bead that touches a cord that is not its own.
struct Crossing {
  int cord = 0;
  /// One of these two is -1.
  int other_cord = -1;
  int bead = -1;
};

std::vector<Crossing> find_crossings(const Net& net, const Beads& beads);
int count_crossings(const Net& net, const Beads& beads);

/// How many crossings involve any of `which` or their cords: all that moving them can change.
/// Counting stops soon after `enough` is passed.
int count_involving(const Net& net, const Beads& beads, BeadSet which,
                    int enough = std::numeric_limits<int>::max());

/// The ends of the crossing's cords, and its bead if it has one.
BeadSet beads_in(const Net& net, const Crossing& crossing);

/// For each bead, the number of crossings that involve it or its cords.
using Loads = std::array<int, most_beads>;
Loads loads_of(const Net& net, const std::vector<Crossing>& crossings);

/// A point that lies on both parties to the crossing.
Vec2 place_of(const Net& net, const Beads& beads, const Crossing& crossing);

}  // namespace knot
