#pragma once

#include <cstdint>
#include <vector>

#include "playproof/texture.hpp"

namespace playproof::render {

/// One level of a texture as GL gets it: premultiplied RGBA.
struct Texels {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba;
};

Texels texels_of(const Texture& texture);

/// The next mipmap level. GL could make it, but each driver rounds in its own way.
Texels halved(const Texels& level);

}  // namespace playproof::render
