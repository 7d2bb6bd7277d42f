#pragma once

#include <vector>

#include "playproof/page.hpp"

#include "sim/world.hpp"

namespace knot {

/// Plays the rounds whose figures the design gives.
std::vector<pp::AcceptanceFigure> acceptance(const World& world);

}  // namespace knot
