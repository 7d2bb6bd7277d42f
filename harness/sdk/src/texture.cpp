#include "playproof/texture.hpp"

#include <algorithm>

#include <fmt/compile.h>

#include "playproof/detail/digest.hpp"
#include "playproof/error.hpp"

namespace playproof {
namespace {

/// Rounds as lround does, without its call.
std::uint8_t byte_of(float part) {
  const float level = part > 0 ? std::min(part, 1.F) * 255 : 0;
  return static_cast<std::uint8_t>((static_cast<int>(2 * level) + 1) / 2);
}

}  // namespace

std::size_t Texture::bytes_for(std::int64_t width, std::int64_t height) {
  if (std::min(width, height) < 1 || std::max(width, height) > Texture::longest_side) {
    throw BadInput(
        fmt::format(FMT_COMPILE("a texture is {}x{}, but each side must be from 1 to {} pixels"),
                    width, height, Texture::longest_side));
  }
  return static_cast<std::size_t>(width * height * 4);
}

Texture Texture::from_rgba(int width, int height, std::vector<std::uint8_t> rgba) {
  const std::size_t needed = bytes_for(width, height);
  if (rgba.size() != needed) {
    throw BadInput(fmt::format(FMT_COMPILE("a {}x{} texture needs {} bytes, but has {}"), width,
                               height, needed, rgba.size()));
  }
  Texture texture;
  texture.width_ = width;
  texture.height_ = height;
  texture.digest_ = digest_values(rgba, width);
  texture.pixels_ = std::make_shared<const std::vector<std::uint8_t>>(std::move(rgba));
  return texture;
}

Texture Texture::painted(int width, int height, const std::function<Color(int, int)>& color_at) {
  std::vector<std::uint8_t> rgba(bytes_for(width, height));
  std::uint8_t* out = rgba.data();
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Color color = color_at(x, y);
      for (const float part : {color.r, color.g, color.b, color.a}) {
        *out++ = byte_of(part);
      }
    }
  }
  return from_rgba(width, height, std::move(rgba));
}

Texture Texture::from_rows(const std::vector<std::string_view>& rows,
                           const std::vector<Swatch>& palette) {
  const std::size_t width = rows.empty() ? 0 : rows.front().size();
  for (std::size_t y = 0; y < rows.size(); ++y) {
    if (rows[y].size() != width) {
      throw BadInput(fmt::format(FMT_COMPILE("row {} of a sprite has {} pixels, but row 1 has {}"),
                                 y + 1, rows[y].size(), width));
    }
  }
  return painted(static_cast<int>(width), static_cast<int>(rows.size()), [&](int x, int y) {
    const char letter = rows[y][x];
    const auto swatch = std::ranges::find(palette, letter, &Swatch::letter);
    if (swatch == palette.end() && letter != '.') {
      throw BadInput(fmt::format(
          FMT_COMPILE("row {} of a sprite uses '{}', which its palette lacks"), y + 1, letter));
    }
    return swatch == palette.end() ? Color{0, 0, 0, 0} : swatch->color;
  });
}

std::span<const std::uint8_t> Texture::rgba() const {
  return pixels_ ? std::span(*pixels_) : std::span<const std::uint8_t>();
}

}  // namespace playproof
