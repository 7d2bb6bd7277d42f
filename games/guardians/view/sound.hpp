#pragma once

#include "playproof/sound.hpp"

#include "sim/state.hpp"

namespace guardians {

void sound(const World& world, const State& before, const State& after, pp::Cues& cues);

}  // namespace guardians
