#pragma once

#include <map>

#include "starter/existing_game.hpp"

namespace playproof {

/// The user's files that say how the game is built, and the templates of what that generates. If
/// one changes, what was taken from the build may no longer be true. None, if all was guessed.
std::set<fs::path> build_inputs_of(const ExistingGame& game,
                                   const std::map<std::string, std::string>& generated,
                                   const Workbench& bench);

}  // namespace playproof
