// Getting a command into the runner's traced copy.
#pragma once

#include <optional>

#include "host/project.hpp"

namespace playproof {

/// If this runner was built from the project, and a game's source has been saved since, builds it
/// and starts the command again. Throws BadInput if it does not build.
void catch_up_with_sources(const Project& project);

/// The traced copy, which is first built if it is missing or older than the runner. If there can be
/// none, a warning says what is lost.
std::optional<fs::path> fresh_traced_program();

/// Goes on as the traced copy, unless this is it or there is none.
void become_traced();

}  // namespace playproof
