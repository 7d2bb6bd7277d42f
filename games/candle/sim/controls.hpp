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

/// They neither start a round nor shield.
inline constexpr pp::Keys idle_keys{pp::Key::ctrl, pp::Key::alt, pp::Key::meta, pp::Key::pause};

/// One tick of input, as this one-button game understands it.
struct Intent {
  bool held = false;
  bool pressed = false;
  bool toggles_sound = false;
  bool anything = false;
  bool is_interrupted = false;
};

Intent read_intent(const pp::Input& input);
pp::Controls controls();

}  // namespace candle
