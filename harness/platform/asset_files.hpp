#pragma once

#include <memory>

#include "playproof/assets.hpp"

#include "platform/files.hpp"

namespace playproof {

/// The variable that tells a game's unit tests where its assets are.
inline constexpr const char* assets_variable = "PLAYPROOF_ASSETS";

/// Sorted, and without hidden ones; none if there is no such folder.
std::vector<fs::path> asset_files_in(const fs::path& folder);

std::shared_ptr<const Assets> assets_in(const fs::path& folder);

/// Throws BadInput, also for one past the limit of an asset's size.
std::string read_asset(const fs::path& file);

}  // namespace playproof
