// A game's web module is one script that holds the game, its files and its player.
#pragma once

#include <optional>

#include "project/project.hpp"

namespace playproof {

/// Where it is for the runner BUILD/bin/NAME, if it has been built: BUILD-web/modules/GAME.js.
fs::path web_module_beside(const fs::path& program, const std::string& game);

/// This program's, unless a file of the game is newer.
std::optional<fs::path> web_module_at_hand(const Project& project, const Game& game);

/// Brings a runner's module up to date. Throws MachineLacks with no Emscripten, and else BadInput.
void build_web_module(const fs::path& program, const std::string& game);

}  // namespace playproof
