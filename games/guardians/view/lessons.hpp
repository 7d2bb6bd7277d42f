#pragma once

#include <string>

#include "playproof/view.hpp"

#include "sim/state.hpp"

namespace guardians {

/// The one line that a player needs now: the goal, what the nearest thing does, or what the led
/// beast can do.
std::string lesson_of(const Stage& stage, const State& state, const pp::View& view);

}  // namespace guardians
