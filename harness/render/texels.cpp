#include "render/texels.hpp"

#include <algorithm>

namespace playproof::render {

Texels texels_of(const Texture& texture) {
  std::vector<std::uint8_t> rgba(texture.rgba().begin(), texture.rgba().end());
  for (std::size_t pixel = 0; pixel < rgba.size(); pixel += 4) {
    const int alpha = rgba[pixel + 3];
    for (std::size_t i = pixel; alpha < 255 && i < pixel + 3; ++i) {
      rgba[i] = static_cast<std::uint8_t>((rgba[i] * alpha + 127) / 255);
    }
  }
  return {texture.width(), texture.height(), std::move(rgba)};
}

Texels halved(const Texels& level) {
  Texels half{std::max(1, level.width / 2), std::max(1, level.height / 2)};
  half.rgba.resize(std::size_t{4} * half.width * half.height);
  const std::size_t row = std::size_t{4} * level.width;
  const std::size_t right = level.width > 1 ? 4 : 0;
  const std::size_t down = level.height > 1 ? row : 0;
  std::uint8_t* out = half.rgba.data();
  for (int y = 0; y < half.height; ++y) {
    for (int x = 0; x < half.width; ++x) {
      const std::uint8_t* in = &level.rgba[2 * (y * row + std::size_t{4} * x)];
      for (const std::uint8_t* end = in + 4; in != end; ++in) {
        *out++ = static_cast<std::uint8_t>((*in + in[right] + in[down] + in[down + right] + 2) / 4);
      }
    }
  }
  return half;
}

}  // namespace playproof::render
