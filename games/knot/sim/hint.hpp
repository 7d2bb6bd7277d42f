#pragma once

#include <optional>

#include "sim/shape.hpp"

namespace knot {

struct Hint {
  int bead = 0;
  Vec2 to;
  /// Whether hints have given up on lowering the count, and now send the beads home one by one.
  bool homing = false;
};

/// The bead with the highest load; the first of them, if there are several.
int top_ranked_bead(const Net& net, const Beads& beads);

/// Nothing if no cords cross. `homing` is that of the hint before.
std::optional<Hint> next_hint(const Shape& shape, const Beads& beads, bool homing);

/// How many hints, taken as instant jumps, untangle the beads; nothing if more than `most`.
std::optional<int> hints_to_solve(const Shape& shape, Beads beads, int most);

}  // namespace knot
