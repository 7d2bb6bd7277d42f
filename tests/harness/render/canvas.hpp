#pragma once

#include <array>

#include "render/offscreen.hpp"
#include "testing/catch.hpp"

namespace playproof {

inline constexpr Color red = rgb(0xFF0000);
inline constexpr Color green = rgb(0x00FF00);
inline constexpr Color blue = rgb(0x0000FF);
inline constexpr Color white = rgb(0xFFFFFF);
inline constexpr Rect whole_canvas{0, 0, 64, 64};

using Rgb = std::array<int, 3>;
inline constexpr Rgb is_black{0, 0, 0};
inline constexpr Rgb is_red{255, 0, 0};
inline constexpr Rgb is_green{0, 255, 0};
inline constexpr Rgb is_blue{0, 0, 255};
inline constexpr Rgb is_white{255, 255, 255};

inline DrawList canvas(DebugCamera camera = {}) {
  return DrawList(View{.window = {64, 64}, .camera = camera});
}

inline Rgb at(const Image& image, int x, int y) {
  const std::uint8_t* pixel = image.pixel(x, y);
  return {pixel[0], pixel[1], pixel[2]};
}

inline Image drawn(const DrawList& list) {
  return picture_of(list).image;
}

/// How many pixels' worth of red there is.
inline double red_area(const Image& image) {
  double sum = 0;
  for (std::size_t i = 0; i < image.rgba.size(); i += Image::channels) {
    sum += image.rgba[i];
  }
  return sum / 255;
}

/// A cube that shows its own colour whatever the light.
inline Mesh glowing_cube(Color color) {
  return Mesh().glowing(1).box({}, {1, 1, 1}, color);
}

}  // namespace playproof
