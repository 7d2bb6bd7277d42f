#pragma once

#include "layers/reach/question.hpp"

namespace playproof::reach {

/// A result for each of the question's goals, with the facts "stage", "goal", "verdict",
/// "expected" and "ticks_searched". Their tapes and pictures are written to the report's folder.
std::vector<CheckResult> check_goals(const Question& question);

}  // namespace playproof::reach
