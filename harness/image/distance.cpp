#include "image/distance.hpp"

#include <algorithm>
#include <cstring>

namespace playproof {
namespace {

std::uint8_t channel_distance(std::uint8_t a, std::uint8_t b) {
  return static_cast<std::uint8_t>(std::max(a, b) - std::min(a, b));
}

/// Free of branches, so that the compiler does many pixels at once.
void pixel_distances(const std::uint8_t* __restrict first, const std::uint8_t* __restrict second,
                     std::ptrdiff_t count, std::uint8_t* __restrict distances) {
  for (std::ptrdiff_t x = 0; x < count; ++x) {
    const std::uint8_t* a = first + x * Image::channels;
    const std::uint8_t* b = second + x * Image::channels;
    const std::uint8_t red = channel_distance(a[0], b[0]);
    const std::uint8_t green = channel_distance(a[1], b[1]);
    const std::uint8_t blue = channel_distance(a[2], b[2]);
    const std::uint8_t alpha = channel_distance(a[3], b[3]);
    const std::uint8_t largest = std::max(std::max(red, green), std::max(blue, alpha));
    distances[x] = (a[3] | b[3]) == 0 ? 0 : largest;
  }
}

}  // namespace

bool row_distances(const Image& first, const Image& second, int y, std::span<const PixelBox> masks,
                   std::span<std::uint8_t> distances) {
  const int first_width = y < first.height ? first.width : 0;
  const int second_width = y < second.height ? second.width : 0;
  const auto [shared, either] = std::minmax(first_width, second_width);
  std::ranges::fill(distances, 0);
  if (shared == either && std::memcmp(first.pixel(0, y), second.pixel(0, y),
                                      static_cast<std::size_t>(shared) * Image::channels) == 0) {
    return false;
  }
  if (shared > 0) {
    pixel_distances(first.pixel(0, y), second.pixel(0, y), shared, distances.data());
  }
  for (const PixelBox& mask : masks) {
    const PixelBox part = overlap(mask, {0, y, shared, 1});
    std::fill_n(distances.begin() + part.x, part.width, 0);
  }
  std::fill(distances.begin() + shared, distances.begin() + either, 255);
  return true;
}

}  // namespace playproof
