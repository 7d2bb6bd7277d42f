#include "image/heat_map.hpp"

#include <algorithm>
#include <array>

#include "image/compare.hpp"
#include "image/distance.hpp"

namespace playproof {
namespace {

using HeatColour = std::array<std::uint8_t, Image::channels>;

/// Squares of this side are lightened around changes, as a lone pixel is lost in a scaled-down
/// picture.
constexpr int halo_side = 8;
constexpr int halo_tint = 70;
constexpr int mask_tint = 45;

HeatColour heat_of(int distance) {
  if (distance <= faint_distance) {
    return {60, 140, 255, 255};
  }
  return {255, static_cast<std::uint8_t>(std::min(40 + 2 * distance, 240)), 40, 255};
}

HeatColour backdrop_of(const Image& image, int x, int y) {
  if (x >= image.width || y >= image.height) {
    return {0, 0, 0, 255};
  }
  const std::uint8_t* pixel = image.pixel(x, y);
  const int light = (2 * pixel[0] + 5 * pixel[1] + pixel[2]) / 8 * pixel[3] / 255;
  const auto grey = static_cast<std::uint8_t>(16 + light * 2 / 5);
  return {grey, grey, grey, 255};
}

void tint(Image& heat, PixelBox box, std::initializer_list<int> channels, int amount) {
  box = overlap(box, heat.box());
  for (int y = box.y; y < box.y + box.height; ++y) {
    for (int x = box.x; x < box.x + box.width; ++x) {
      std::uint8_t* pixel = heat.pixel(x, y);
      const bool is_backdrop = pixel[0] == pixel[1] && pixel[1] == pixel[2];
      for (const int channel : channels) {
        pixel[channel] = static_cast<std::uint8_t>(pixel[channel] + (is_backdrop ? amount : 0));
      }
    }
  }
}

}  // namespace

Image heat_map(const Image& first, const Image& second, std::span<const PixelBox> masks) {
  Image heat(std::max(first.width, second.width), std::max(first.height, second.height));
  std::vector<std::uint8_t> distances(heat.width);
  for (int top = 0; top < heat.height; top += halo_side) {
    std::vector<std::uint8_t> largest_in_square(heat.width / halo_side + 1);
    for (int y = top; y < std::min(top + halo_side, heat.height); ++y) {
      row_distances(first, second, y, masks, distances);
      for (int x = 0; x < heat.width; ++x) {
        std::ranges::copy(distances[x] > 0 ? heat_of(distances[x]) : backdrop_of(second, x, y),
                          heat.pixel(x, y));
        largest_in_square[x / halo_side] = std::max(largest_in_square[x / halo_side], distances[x]);
      }
    }
    for (int left = 0; left < heat.width; left += halo_side) {
      if (largest_in_square[left / halo_side] > 0) {
        tint(heat, {left, top, halo_side, halo_side}, {0, 1, 2}, halo_tint);
      }
    }
  }
  for (const PixelBox& mask : masks) {
    tint(heat, mask, {1}, mask_tint);
  }
  return heat;
}

}  // namespace playproof
