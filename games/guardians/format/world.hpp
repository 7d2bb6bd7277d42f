#pragma once

#include "playproof/stage.hpp"

#include "sim/state.hpp"

namespace guardians {

/// Throws BadInput for a tunable out of range, or if the chosen stage is malformed.
World make_world(const Tuning& tuning, const pp::StageChoice& choice);

}  // namespace guardians
