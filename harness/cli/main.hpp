#pragma once

#include <vector>

#include "host/project.hpp"
#include "layers/table.hpp"

namespace playproof {

/// playproof's whole command line over these games. Returns the exit status.
int run_command_line(int argc, char** argv, std::vector<GameEntry> (*games)(),
                     Layers layers = standard_layers());

}  // namespace playproof
