#pragma once

#include "playproof/checks.hpp"

#include "sim/stage.hpp"

// The structure rules without which a stage cannot even be played.
namespace guardians {

void find_missing_or_extra_starts(const Stage& stage, pp::Findings& findings);
void find_undefined_letters(const Stage& stage, pp::Findings& findings);
void find_unknown_needs(const Stage& stage, pp::Findings& findings);

/// The first thing that any of the above finds, with its place; empty if they find nothing.
std::string first_flaw(const Stage& stage);

}  // namespace guardians
