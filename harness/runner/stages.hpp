#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runner/project.hpp"

namespace playproof {

/// A game's own stages, in order. A game that has none has one called "default".
std::vector<std::string> stage_names(const Project& project, const Game& game);

/// A set-up for one of the game's own stages, or for a stage file relative to `folder`. A file
/// that is not one of the game's own is read into the set-up, so that tapes written from it can be
/// moved. Empty means the game's default. Throws BadInput.
TapeSetup setup_for(const Project& project, const Game& game, std::string_view name_or_file,
                    const fs::path& folder = {});

/// What the World of this set-up is made from. Throws BadInput.
StageChoice choose_stage(const Project& project, const Game& game, const TapeSetup& setup);

}  // namespace playproof
