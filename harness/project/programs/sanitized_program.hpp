#pragma once

#include <memory>

#include "project/build/sanitized_runner.hpp"
#include "project/project.hpp"

namespace playproof {

/// Why it can have no sanitizers; empty if it may.
std::string obstacle_to_sanitizing(const Project& project, const Game& game);

/// A project whose one game is this program with sanitizers. Unless it has them already, its
/// `build` is run in a copy of its tree, in the user's cache. Throws NoSanitizedBuild.
std::shared_ptr<const Project> sanitized_program(const Project& project, const Game& game);

}  // namespace playproof
