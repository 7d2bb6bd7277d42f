#pragma once

#include <string>

#include "project/project.hpp"

namespace playproof {

/// A command line as it would run at the root of any checkout of the project. `tape`, wherever the
/// line names it, becomes "$TAPE".
std::string portable_command(const Project& project, const std::string& line,
                             const std::string& tape = "");

}  // namespace playproof
