#pragma once

#include "playproof/vec2.hpp"

namespace playproof {

/// The window's size in pixels. Its origin is the top left corner, and +y is down.
struct Window {
  int width = 1280;
  int height = 720;

  constexpr Vec2 size() const { return {static_cast<double>(width), static_cast<double>(height)}; }
  constexpr Vec2 centre() const { return size() / 2; }
  constexpr double short_side() const { return std::min(width, height); }

  friend constexpr bool operator==(Window, Window) = default;
};

}  // namespace playproof
