#pragma once

#include "starter/recipe.hpp"
#include "starter/workbench.hpp"

namespace playproof {

/// What a game's folder holds for a build.
struct ExistingGame {
  /// The file that told, such as "Makefile". Empty if all was guessed.
  std::string origin;
  Recipe recipe;
  /// Where the adapter finds the game's headers, besides in the folders that the units search.
  std::vector<fs::path> header_folders;
  /// What the files that are left out were compiled with, for an adapter that includes one.
  Unit flags;
};

/// Its paths may lead into the workbench.
ExistingGame existing_game_on(Workbench& bench);

}  // namespace playproof
