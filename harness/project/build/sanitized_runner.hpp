#pragma once

#include "playproof/error.hpp"
#include "playproof/game.hpp"

#include "platform/files.hpp"

// A runner has a copy for each game, in which that game is built with sanitizers.

namespace playproof {

class NoSanitizedBuild : public BadInput {
 public:
  using BadInput::BadInput;
};

/// Why there can be none; empty if there may.
std::string obstacle_to_sanitizing_runner(const Game& game);

/// It is first built if it is missing, or made from other sources. Throws NoSanitizedBuild.
fs::path sanitized_runner(const Game& game);

}  // namespace playproof
