#pragma once

#include "starter/recorded_build.hpp"

namespace playproof {

/// What went into the program that is likeliest to be the game; or, if the build links none, all
/// that it compiles.
Recipe recipe_of_build(const RecordedBuild& build, const Workbench& bench);

}  // namespace playproof
