#pragma once

#include "playproof/input.hpp"

#include "sim/state.hpp"

namespace aquaris {

/// Nothing in Aquaris is random, so the seed is not used.
State init(const World& world, std::uint32_t seed);
void step(const World& world, State& state, const pp::Input& input);

}  // namespace aquaris
