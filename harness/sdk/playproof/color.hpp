#pragma once

#include <cstdint>

namespace playproof {

/// An sRGB colour with straight (not premultiplied) alpha; each part runs from 0 to 1. Tapes and
/// snapshots spell it "#rrggbb" or "#rrggbbaa".
struct Color {
  float r = 0;
  float g = 0;
  float b = 0;
  float a = 1;

  friend constexpr bool operator==(Color, Color) = default;
};

/// `rgb(0xFFB347)`.
constexpr Color rgb(std::uint32_t hex, double alpha = 1) {
  const auto part = [hex](unsigned shift) { return static_cast<float>(hex >> shift & 255U) / 255; };
  return {part(16), part(8), part(0), static_cast<float>(alpha)};
}

/// `color` with its alpha multiplied by `opacity`.
constexpr Color faded(Color color, double opacity) {
  return {color.r, color.g, color.b, static_cast<float>(color.a * opacity)};
}

/// `color` with red, green and blue multiplied by `brightness`.
constexpr Color shaded(Color color, double brightness) {
  const auto k = static_cast<float>(brightness);
  return {color.r * k, color.g * k, color.b * k, color.a};
}

constexpr Color mix(Color from, Color to, double share) {
  const auto k = static_cast<float>(share);
  return {from.r + (to.r - from.r) * k, from.g + (to.g - from.g) * k, from.b + (to.b - from.b) * k,
          from.a + (to.a - from.a) * k};
}

}  // namespace playproof
