#pragma once

#include "playproof/input.hpp"

#include "sim/state.hpp"

namespace guardians {

/// The title screen, or the night that was asked for. Nothing in the game is random.
State init(const World& world, std::uint32_t seed);
/// The chosen night.
State start(const World& world, std::uint32_t seed);
void step(const World& world, State& state, const pp::Input& input);

}  // namespace guardians
