#pragma once

#include "project/project.hpp"

namespace playproof {

/// Opens each game whose settings have conditions or probes. Throws BadInput for a path among them
/// that is wrong, ambiguous or optimised away.
void insist_on_declared_paths(const Project& project);

}  // namespace playproof
