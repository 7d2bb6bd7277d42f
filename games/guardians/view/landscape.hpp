#pragma once

#include "view/brush.hpp"

namespace guardians {

/// How the distance is seen, in window pixels.
struct Outlook {
  /// How far the foreground has scrolled; each layer follows by its own share.
  double scrolled = 0;
  double horizon = 0;
  double seconds = 0;
  bool blurs = true;
  /// As shares of the window.
  Vec2 moon{0.7, 0.34};
  /// Each place has the ranges in another order.
  int place = 0;
};

/// Sky, moon, three ranges of mountains, the pass's own scenery and the mist between them.
void draw_landscape(DrawList& list, const Pass& pass, const Outlook& outlook);
/// The paper's fibres, over all that has been drawn.
void draw_paper(DrawList& list);

}  // namespace guardians
