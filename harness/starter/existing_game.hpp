#pragma once

#include <set>

#include "system/files.hpp"

namespace playproof {

/// What a game's folder holds for a build. Hidden folders and build folders are left out.
struct ExistingGame {
  /// Its C and C++ files, but for those that define `main`.
  std::set<fs::path> sources;
  std::set<fs::path> header_folders;
};

/// The paths are relative to `folder`.
ExistingGame existing_game_in(const fs::path& folder);

}  // namespace playproof
