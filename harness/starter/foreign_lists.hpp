#pragma once

#include <map>

#include "starter/existing_game.hpp"

namespace playproof {

/// What a project in the subfolder `playproof` of a game needs to build it.
struct ForeignLists {
  /// The text for each mark, such as "@SOURCES@", in its CMakeLists.txt.
  std::map<std::string, std::string> marks;
  /// Copies of what the game's own build generates, by their paths in the project.
  std::map<std::string, std::string> generated;
};

ForeignLists foreign_lists_for(const ExistingGame& game, const Workbench& bench);
/// For a folder with no game in it yet.
ForeignLists empty_foreign_lists();

}  // namespace playproof
