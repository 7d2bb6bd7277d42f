#pragma once

// For play by touch. All boxes are in window pixels.

#include <optional>
#include <string>

#include "playproof/detail/drawing.hpp"
#include "playproof/input.hpp"
#include "playproof/plane.hpp"
#include "playproof/view.hpp"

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

/// Where a game's page in a browser has its own buttons, unless the game places them.
constexpr Rect page_buttons(Window window) {
  return {window.width - finger_size, std::max(60.0, 0.15 * window.short_side()), finger_size,
          2 * finger_size};
}

/// A finger's size, in the top left corner.
inline constexpr Rect corner_button{0, 0, finger_size, finger_size};

/// The least em of text that can be read on a phone.
inline constexpr double least_phone_text = 14;

/// Whether a finger is in use after this event.
constexpr bool touch_after(const Event& event, bool before) {
  return event.kind == Event::Kind::pointer_down
             ? event.pointer != mouse_pointer
             : before && (event.kind != Event::Kind::key_down || event.key == Key::pause);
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

/// Where they are in this frame.
Drawing::PageButtons page_buttons_of(const DrawList& frame);

/// Whether the rules for fingers apply: the view has `touch`, and is as large as a small phone's.
bool is_judged_for_fingers(const View& view);

inline constexpr const char* touch_rule = "touch-targets";
inline constexpr const char* covering_rule = "covered-by-control";

/// What is wrong with a frame's touch targets.
std::optional<std::string> touch_problem(const DrawList& frame);
/// The first touch target or button of the page that lies on what is to be kept clear.
std::optional<std::string> covering_problem(const DrawList& frame);

}  // namespace playproof
