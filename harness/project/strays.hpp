#pragma once

#include <string>
#include <vector>

#include "project/project.hpp"

// Files that look as if they were meant for a check, and that none reads.
namespace playproof {

struct Stray {
  /// Or a folder that is missing.
  fs::path file;
  std::string cause;
};

/// Those in and beside a game's folders of stages, witnesses, goldens and regressions. Orphaned
/// witnesses and goldens are left to their layers.
std::vector<Stray> strays_of(const Project& project, const Game& game);

/// Those that belong to no game of this program.
std::vector<Stray> strays_of(const Project& project);

/// How to say that a file is left alone on purpose.
std::string how_to_ignore(const Project& project, const fs::path& file);

/// Call it before removing orphans. Throws BadInput if a stage or a scene may only be misplaced.
void insist_on_whole_game(const Project& project, const Game& game);

}  // namespace playproof
