#pragma once

#include <algorithm>

namespace playproof {

/// A rectangle of whole pixels.
struct PixelBox {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  constexpr bool empty() const { return width <= 0 || height <= 0; }
  constexpr PixelBox grown(int margin) const {
    return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
  }

  friend constexpr bool operator==(PixelBox, PixelBox) = default;
};

/// What two boxes share; all zeros if nothing.
constexpr PixelBox overlap(PixelBox a, PixelBox b) {
  const int x = std::max(a.x, b.x);
  const int y = std::max(a.y, b.y);
  const PixelBox shared{x, y, std::min(a.x + a.width, b.x + b.width) - x,
                        std::min(a.y + a.height, b.y + b.height) - y};
  return shared.empty() ? PixelBox{} : shared;
}

/// The smallest box that holds both.
constexpr PixelBox around(PixelBox a, PixelBox b) {
  if (a.empty() || b.empty()) {
    return a.empty() ? b : a;
  }
  const int x = std::min(a.x, b.x);
  const int y = std::min(a.y, b.y);
  return {x, y, std::max(a.x + a.width, b.x + b.width) - x,
          std::max(a.y + a.height, b.y + b.height) - y};
}

}  // namespace playproof
