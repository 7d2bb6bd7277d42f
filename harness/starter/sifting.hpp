#pragma once

#include "starter/recipe.hpp"
#include "starter/workbench.hpp"

namespace playproof {

/// Keeps the units that make one library with no `main`, and adds a doubt for each that it leaves
/// out and for whatever is then undefined.
void sift_units(Recipe& recipe, const Workbench& bench);

}  // namespace playproof
