#pragma once

#include <vector>

#include "playproof/page.hpp"

#include "sim/state.hpp"

namespace candle {

/// Plays the rounds whose figures the design gives.
std::vector<pp::AcceptanceFigure> acceptance(const World& world);

}  // namespace candle
