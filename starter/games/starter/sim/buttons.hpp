#pragma once

#include <array>

#include "playproof/touch.hpp"

namespace starter {

/// What a finger can press in place of the keys.
inline std::array<playproof::TouchButton, 3> touch_buttons(playproof::Window window) {
  using playproof::Key;
  constexpr double side = 72;
  const double top = window.height - side - 8;
  return {{{"hud.left", {8, top, side, side}, Key::left},
           {"hud.right", {8 + side, top, side, side}, Key::right},
           {"hud.jump", {window.width - side - 8, top, side, side}, Key::space}}};
}

}  // namespace starter
