#pragma once

#include "playproof/figure.hpp"

#include "image/image.hpp"
#include "render/offscreen.hpp"

namespace playproof {

/// From the front, with 16 pixels to a unit and the origin at the foot of the middle.
inline DrawList front_view() {
  DrawList list({.window = {64, 64}});
  list.begin_scene({.eye = {0, 2, 20}, .target = {0, 2, 0}, .field_of_view = 2 * atan2(2, 20)},
                   {.sky = {1, 1, 1}, .ground = {1, 1, 1}, .sun = {0, 0, 0}});
  return list;
}

inline Image picture_of_figure(const Figure& figure) {
  DrawList list = front_view();
  list.figure("plank", figure, {.glow = 1});
  return picture_of(list).image;
}

inline std::array<int, 3> color_at(const Image& image, int x, int y) {
  return {image.pixel(x, y)[0], image.pixel(x, y)[1], image.pixel(x, y)[2]};
}

}  // namespace playproof
