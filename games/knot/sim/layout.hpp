#pragma once

#include "playproof/touch.hpp"

#include "sim/tuning.hpp"

// Where things that can be pressed are in the window, in pixels. The rules and the view share it.
namespace knot {

/// Pixels to a board unit. A tall window has room for a larger board.
inline double board_scale(pp::Window window) {
  const bool tall = 10 * window.height >= 13 * window.width;
  return (tall ? 0.46 : 0.40) * window.short_side();
}

inline Vec2 to_pixels(Vec2 position, pp::Window window) {
  return window.centre() + position * board_scale(window);
}

inline Vec2 to_board(Vec2 pixel, pp::Window window) {
  return (pixel - window.centre()) / board_scale(window);
}

inline double grab_radius(pp::Window window, int pointer = pp::mouse_pointer) {
  return std::max(0.055 * window.short_side(),
                  pointer == pp::mouse_pointer ? 0 : pp::finger_size / 2);
}

/// A box with fully rounded ends; a circle if it is as wide as it is high.
struct Button {
  Vec2 centre;
  Vec2 size;
};

inline Button sound_button(pp::Window window) {
  const double s = window.short_side();
  return {.centre = {window.width - 0.065 * s, 0.065 * s}, .size = Vec2{0.07, 0.07} * s};
}

inline Vec2 prompt_place(pp::Window window) {
  return {window.centre().x, window.height - 0.075 * window.short_side()};
}

/// On a phone that lies on its side, it would be under the lowest beads, so it is beside the board.
inline Button hint_button(pp::Window window) {
  const double s = window.short_side();
  const bool is_beside = window.height < 500 && window.width >= 1.72 * s;
  return {.centre = prompt_place(window) + Vec2{is_beside ? 0.66 * s : 0, 0},
          .size = Vec2{0.36, 0.09} * s};
}

inline pp::Rect pause_button(pp::Window window) {
  return {0, window.height - pp::finger_size, pp::finger_size, pp::finger_size};
}

inline bool covers(const Button& button, Vec2 pixel) {
  const Vec2 offset = pixel - button.centre;
  const double straight = (button.size.x - button.size.y) / 2;
  return length(Vec2{std::max(0.0, std::fabs(offset.x) - straight), offset.y}) <= button.size.y / 2;
}

/// Where a finger may press it.
inline pp::Rect target_of(const Button& button, pp::Window window) {
  return finger_sized(pp::Rect::around(button.centre, button.size), window);
}

inline bool is_hit(const Button& button, const pp::Event& press, pp::Window window) {
  return press.pointer == pp::mouse_pointer ? covers(button, press.at)
                                            : target_of(button, window).contains(press.at);
}

}  // namespace knot
