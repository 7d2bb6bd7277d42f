#pragma once

#include "view/brush.hpp"

// The three beasts. Each is drawn in tiles, facing +x, with its feet at the origin.
namespace guardians {

struct Gait {
  double seconds = 0;
  /// The legs' phase in radians, and how far they swing, from 0 to 1.
  double stride = 0;
  double pace = 0;
  bool airborne = false;
  /// Dashing, or straining at a stone.
  bool striving = false;
  /// A beast that waits dozes.
  bool dozing = false;
};

void draw_haetae(DrawList& list, const Gait& gait);
void draw_fox(DrawList& list, const Gait& gait);
void draw_magpie(DrawList& list, const Gait& gait);
void draw_figure(DrawList& list, Who who, const Gait& gait);

}  // namespace guardians
