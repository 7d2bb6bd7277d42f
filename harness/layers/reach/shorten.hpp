#pragma once

#include "layers/reach/trial.hpp"

namespace playproof::reach {

/// Takes detours, needless inputs and idle time out of the trial's route, for as long as it still
/// reaches its goal and about `budget_ticks` have not been played.
void shorten(Trial& trial, std::int64_t budget_ticks);

}  // namespace playproof::reach
