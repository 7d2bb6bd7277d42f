#pragma once

#include <algorithm>

#include "playproof/assets.hpp"
#include "playproof/words.hpp"

namespace playproof::detail {

/// Whether a game with these assets may draw figures, which the animation rules must then see.
inline bool has_models(const Assets& assets) {
  return std::ranges::any_of(assets.names(), [](const std::string& file) {
    return lower_case(file).ends_with(".glb") || lower_case(file).ends_with(".gltf");
  });
}

}  // namespace playproof::detail
