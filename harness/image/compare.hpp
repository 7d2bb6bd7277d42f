#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "image/image.hpp"

namespace playproof {

enum class Tolerance : std::uint8_t { exact, drift };

std::string_view name_of(Tolerance tolerance);
/// Throws BadInput with the nearest valid name.
Tolerance tolerance_named(std::string_view name);

/// A change of up to this much in every channel is faint: rounding alone can cause it.
inline constexpr int faint_distance = 2;

struct Difference {
  /// The verdict under the tolerance that was asked for.
  bool same = true;
  bool same_size = true;
  /// How many pixels differ at all. Those that only one of the images has are among them.
  std::int64_t pixels = 0;
  std::int64_t compared_pixels = 0;
  /// The largest change in one channel.
  int largest = 0;
  PixelBox box;
  /// Why the difference is more than drift, if it was asked and it is.
  std::string beyond_drift;
};

/// Compares what the images show: the colour of a fully transparent pixel does not count. Pixels
/// within `masks` are left out.
Difference compare_images(const Image& first, const Image& second, Tolerance tolerance,
                          std::span<const PixelBox> masks = {});

/// Such as "802 pixels differ (0.087%), by up to 24, within 401x2 at (700, 200)".
std::string to_string(const Difference& difference);

}  // namespace playproof
