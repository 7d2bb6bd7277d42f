#pragma once

#include <set>

#include "starter/recipe.hpp"

namespace playproof {

/// Adds the installed libraries whose headers these are, as far as their names tell. Gives the
/// folders and definitions that those need, as a unit with no file.
Unit guess_libraries(const std::set<std::string>& headers, Recipe& recipe);

/// Leaves out those that are not installed, and names the system's own without their paths.
void settle_libraries(Recipe& recipe);

}  // namespace playproof
