#pragma once

#include "playproof/touch.hpp"

#include "sim/state.hpp"

namespace aquaris {

/// One tick of input, as this game understands it.
struct Intent {
  /// A unit vector, or zero.
  pp::Vec2 move;
  bool attack = false;
  bool relic = false;
};

/// The relic's, in the bottom right corner.
inline std::array<pp::TouchButton, 1> touch_buttons(pp::Window window) {
  constexpr double side = 76;
  constexpr double margin = 36;
  return {{{"hud.relic",
            {window.width - side - margin / 2, window.height - side - margin, side, side},
            pp::Key::e}}};
}

inline pp::Rect pause_button(pp::Window window) {
  return {window.width - pp::finger_size, 0, pp::finger_size, pp::finger_size};
}

/// Beside it, once the game is finished.
inline pp::Rect again_button(pp::Window window) {
  return {window.width - pp::finger_size - 140, 6, 132, pp::finger_size};
}

bool asks_to_play_again(const State& state, const pp::Input& input);
Intent read_intent(const pp::Input& input);
pp::Controls controls();

}  // namespace aquaris
