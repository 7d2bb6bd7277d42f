#pragma once

#include "playproof/stage.hpp"

#include "sim/stage.hpp"

namespace guardians {

inline constexpr int stage_format = 1;

/// Reads and prepares a stage. Throws BadInput, with file, line and column, for a malformed one.
/// One that is well formed may still break the structure rules.
Stage parse_stage(const pp::StageSource& source);

}  // namespace guardians
