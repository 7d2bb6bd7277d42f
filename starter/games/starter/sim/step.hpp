#pragma once

#include "playproof/input.hpp"

#include "sim/state.hpp"

namespace starter {

pp::Controls controls();
State init(const World& world, std::uint32_t seed);
void step(const World& world, State& state, const pp::Input& input);

}  // namespace starter
