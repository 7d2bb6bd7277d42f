#pragma once

#include <span>
#include <vector>

#include "core/library.hpp"

namespace playproof {

struct Layer;

/// playproof's whole command line over these games. Returns the exit status.
int run_command_line(int argc, char** argv, std::vector<GameEntry> (*games)());

/// The same with other layers than the standard ones.
int run_command_line(int argc, char** argv, std::vector<GameEntry> (*games)(),
                     std::span<const Layer> layers);

}  // namespace playproof
