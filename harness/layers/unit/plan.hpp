#pragma once

#include <vector>

#include "runner/job.hpp"

namespace playproof {

/// One job for each Catch2 case of the game, which runs in a process of its own.
std::vector<Job> plan_unit(const GamePlan& plan);

}  // namespace playproof
