#pragma once

#include <vector>

#include "foreign/boundary/boundary.hpp"
#include "foreign/snapshots/modules.hpp"

namespace playproof::snapshots {

/// The games' global variables, and those of the first thread. None if the linker has not kept them
/// apart from the harness's, which begin at `start`.
std::vector<Range> variables_of_games(const Boundary& start);

std::vector<Range> variables_of_c_library();

}  // namespace playproof::snapshots
