#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "image/pixel_box.hpp"
#include "platform/files.hpp"

namespace playproof {

inline constexpr std::int64_t max_image_side = 16384;
inline constexpr std::int64_t max_image_pixels = 100'000'000;

/// A picture: 8-bit RGBA with straight (not premultiplied) alpha, top row first, no padding.
struct Image {
  static constexpr int channels = 4;

  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba;

  Image() = default;
  /// Transparent black. Throws BadInput past the limits.
  Image(int columns, int rows);

  PixelBox box() const { return {0, 0, width, height}; }
  std::size_t pixel_count() const { return rgba.size() / channels; }
  std::size_t offset(int x, int y) const {
    return (static_cast<std::size_t>(y) * width + x) * channels;
  }
  std::uint8_t* pixel(int x, int y) { return rgba.data() + offset(x, y); }
  const std::uint8_t* pixel(int x, int y) const { return rgba.data() + offset(x, y); }

  friend bool operator==(const Image&, const Image&) = default;
};

/// Throws BadInput that names the limit, unless an image may have this size.
void check_image_size(std::int64_t width, std::int64_t height);

/// Any kind of PNG, as what it shows. Throws BadInput, which starts with `name`, for a damaged
/// file, a file of another format and an image past the limits.
Image decode_png(std::string_view bytes, const std::string& name);
Image read_png(const fs::path& file);

/// The same image always gives the same bytes.
std::string encode_png(const Image& image);
/// Never leaves half a file. Makes missing folders.
void write_png(const Image& image, const fs::path& file);

}  // namespace playproof
