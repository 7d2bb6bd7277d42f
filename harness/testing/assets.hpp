#pragma once

#include <cstdlib>
#include <string_view>

#include "platform/asset_files.hpp"

namespace playproof {

/// A game's assets, for its unit tests: from where the gate says they are, or else from
/// games/NAME/assets below the working folder. Give them to a list with `use_assets`.
inline std::shared_ptr<const Assets> assets_of(std::string_view game) {
  static std::map<fs::path, std::shared_ptr<const Assets>> known;
  const char* given = std::getenv(assets_variable);
  const fs::path folder = given != nullptr ? fs::path(given) : fs::path("games") / game / "assets";
  std::shared_ptr<const Assets>& assets = known[folder];
  if (!assets) {
    assets = assets_in(folder);
  }
  return assets;
}

}  // namespace playproof
