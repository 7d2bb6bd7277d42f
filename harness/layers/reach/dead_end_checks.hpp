#pragma once

#include "layers/reach/question.hpp"

namespace playproof::reach {

/// "STAGE/GOAL-has-no-dead-end".
std::string dead_end_check_name(std::string_view stage, std::string_view goal);

/// Hunts for dead ends on the way to the question's first goal. Gives a failed result, with a tape,
/// for each one found; or else one result that says how much was covered. Each has the facts
/// "stage" and "dead_ends_of".
std::vector<CheckResult> check_dead_ends(const Question& question);

}  // namespace playproof::reach
