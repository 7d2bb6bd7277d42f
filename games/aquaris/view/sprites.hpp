#pragma once

#include "playproof/texture.hpp"

#include "sim/state.hpp"

namespace aquaris {

/// Each is one tile, 14 pixels a side. The player and the enemy face right.
struct Sprites {
  pp::Texture water;
  pp::Texture player;
  pp::Texture enemy;
  pp::Texture gem;
};

const Sprites& sprites();

/// A flat square of `fallback` if the rows do not make a sprite.
pp::Texture load_sprite(const std::vector<std::string_view>& rows,
                        const std::vector<pp::Texture::Swatch>& palette, pp::Color fallback);

}  // namespace aquaris
