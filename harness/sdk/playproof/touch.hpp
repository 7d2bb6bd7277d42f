#pragma once

// For play by touch. All boxes are in window pixels.

#include <optional>
#include <string>

#include "playproof/input.hpp"
#include "playproof/plane.hpp"

namespace playproof {

class DrawList;

/// The least that a finger can be asked to hit, each way.
inline constexpr double finger_size = 44;

/// `box`, grown to a finger's size where it is smaller, and kept within the window.
constexpr Rect finger_sized(Rect box, Window window) {
  const Vec2 size{std::max(box.width, finger_size), std::max(box.height, finger_size)};
  const Rect grown = Rect::around(box.centre(), size);
  return {std::max(0.0, std::min(grown.x, window.width - size.x)),
          std::max(0.0, std::min(grown.y, window.height - size.y)), size.x, size.y};
}

/// Where a game's page in a browser has its own buttons.
constexpr Rect page_buttons(Window window) {
  return {window.width - finger_size, std::max(60.0, 0.15 * window.short_side()), finger_size,
          2 * finger_size};
}

/// Gives `use(input)`, with every finger on one of `buttons(window)` turned into its key.
template <class Buttons, class Use>
auto with_touch_buttons(const Input& input, Buttons buttons, Use use) {
  if (!input.has_fingers()) [[likely]] {
    return use(input);
  }
  Input keyed = input;
  keyed.press_buttons(buttons(input.window()));
  return use(keyed);
}

inline constexpr const char* touch_rule = "touch-targets";

/// What is wrong with a frame's touch targets. Only a view with `touch` is judged, and only if its
/// window is at least as large as a small phone's.
std::optional<std::string> touch_problem(const DrawList& frame);

}  // namespace playproof
