#pragma once

#include "playproof/input.hpp"

#include "sim/state.hpp"

namespace candle {

/// The sound button's square, in window pixels.
struct SoundButton {
  pp::Vec2 centre;
  double side = 0;
};

SoundButton sound_button(pp::Window window);
/// Where a finger may press it.
pp::Rect sound_target(pp::Window window);

/// One tick of input, as this one-button game understands it.
struct Intent {
  bool held = false;
  bool pressed = false;
  bool toggles_sound = false;
  bool anything = false;
};

Intent read_intent(const pp::Input& input);
pp::Controls controls();

}  // namespace candle
