#pragma once

#include "starter/recipe.hpp"

namespace playproof {

/// For a game with no build to ask: every source that no other file includes, with every folder of
/// headers and the libraries that their names suggest. `headers` gets those folders.
Recipe guess_recipe(const fs::path& game, std::vector<fs::path>& headers);

}  // namespace playproof
