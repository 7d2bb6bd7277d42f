// Where a night lies in the window. The rules need it too, to know which beast is pressed.
#pragma once

#include "playproof/plane.hpp"
#include "playproof/window.hpp"

#include "sim/state.hpp"

namespace guardians {

/// The length by which all lettering is laid out: the window is at least 20 of them each way.
inline double hud_unit(pp::Window window) {
  return window.short_side() / 20;
}

/// Boxes are in window pixels.
struct Framing {
  /// Between the strips of the HUD. No control lies in it.
  pp::Rect view;
  /// In an upright window, the map of the whole night above the view; else empty.
  pp::Rect overview;
  /// The place that is in the middle of the view.
  pp::Vec2 centre;
  double pixels_per_tile = 0;

  pp::Vec2 to_window(pp::Vec2 place) const {
    return view.centre() + (place - centre) * pixels_per_tile;
  }
};

/// Shows the whole night as it opens, when asked to, and if the beasts stay large enough. Otherwise
/// it follows the camera.
Framing frame_night(const Stage& stage, const State& state, pp::Window window, bool by_touch);

}  // namespace guardians
