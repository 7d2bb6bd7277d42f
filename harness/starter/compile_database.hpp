#pragma once

#include <optional>

#include "starter/recipe.hpp"

namespace playproof {

/// The newest compile_commands.json in the game's folder, or in one or two folders below it.
std::optional<fs::path> find_compile_database(const fs::path& game);

/// Each source once. Throws BadInput if the file is damaged, or names a source that is missing.
std::vector<Unit> units_in_database(const fs::path& file, const fs::path& game);

}  // namespace playproof
