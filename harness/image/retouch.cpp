#include "image/retouch.hpp"

#include <array>

namespace playproof {
namespace {

constexpr std::array<std::uint8_t, Image::channels> outline_colour{255, 0, 200, 255};
constexpr int outline_width = 2;
constexpr int outline_gap = 2;

void average_into(std::uint8_t* pixel, const Image& image, PixelBox box) {
  for (int channel = 0; channel < Image::channels; ++channel) {
    int sum = 0;
    for (int y = box.y; y < box.y + box.height; ++y) {
      for (int x = box.x; x < box.x + box.width; ++x) {
        sum += image.pixel(x, y)[channel];
      }
    }
    pixel[channel] = static_cast<std::uint8_t>(sum / std::max(1, box.width * box.height));
  }
}

}  // namespace

Image shrunk(const Image& image, int longest_side) {
  const auto parts = [](int length, int part) { return (length + part - 1) / part; };
  const int factor = parts(std::max(image.width, image.height), longest_side);
  Image small(parts(image.width, factor), parts(image.height, factor));
  for (int y = 0; y < small.height; ++y) {
    for (int x = 0; x < small.width; ++x) {
      average_into(small.pixel(x, y), image,
                   overlap({x * factor, y * factor, factor, factor}, image.box()));
    }
  }
  return small;
}

void outline(Image& image, PixelBox box) {
  const PixelBox outer = overlap(box.grown(outline_gap + outline_width), image.box());
  const PixelBox inner = outer.grown(-outline_width);
  for (int y = outer.y; y < outer.y + outer.height; ++y) {
    for (int x = outer.x; x < outer.x + outer.width; ++x) {
      if (overlap({x, y, 1, 1}, inner).empty()) {
        std::ranges::copy(outline_colour, image.pixel(x, y));
      }
    }
  }
}

}  // namespace playproof
