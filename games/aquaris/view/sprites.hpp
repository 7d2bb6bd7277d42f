#pragma once

#include <vector>

#include "playproof/assets.hpp"
#include "playproof/draw_list.hpp"

#include "sim/state.hpp"

namespace aquaris {

/// Each is one tile, 14 pixels a side. The player and the enemy face right.
enum class Sprite : std::uint8_t { water, player, enemy, gem };

/// From assets/; a flat square if its file is missing or damaged.
pp::Texture texture_of(pp::DrawList& list, Sprite sprite);

std::vector<pp::AssetNeed> assets();

}  // namespace aquaris
