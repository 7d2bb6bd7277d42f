#pragma once

#include "sim/state.hpp"

namespace guardians {

/// One tick of the night things: their walk, and what their touch does.
void move_prowlers(const Tuning& tuning, const Stage& stage, State& state);

}  // namespace guardians
