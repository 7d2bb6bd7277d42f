#pragma once

#include "playproof/input.hpp"

#include "sim/state.hpp"

namespace knot {

/// Attract mode, as at launch.
State init(const World& world, std::uint32_t seed);
/// The first round.
State start(const World& world, std::uint32_t seed);
void step(const World& world, State& state, const pp::Input& input);

}  // namespace knot
