#pragma once

#include <vector>

#include "runner/project.hpp"

namespace playproof {

/// playproof's whole command line over these games. Returns the exit status.
int run_command_line(int argc, char** argv, std::vector<GameEntry> (*games)());

}  // namespace playproof
