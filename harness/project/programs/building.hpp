#pragma once

#include "project/project.hpp"

namespace playproof {

/// Runs each program's `build`, once for this process and those that it starts. Throws BadInput if
/// one fails, or if a program is then older than a source that it was made from.
void build_programs(const Project& project);
void forget_building_programs();

}  // namespace playproof
