#pragma once

#include "layers/compare/base.hpp"

namespace playproof::compare {

/// `word` is another executable, or else a git revision, which the game's `build` makes in a tree
/// of its own. `root` is the project of such an executable, if it is known. Throws BadInput.
Base program_base_named(const Project& project, const Game& game, const std::string& word,
                        const fs::path& root = {});

}  // namespace playproof::compare
