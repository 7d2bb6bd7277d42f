#pragma once

#include <vector>

#include "project/jobs/job.hpp"

namespace playproof {

inline constexpr const char* unit_layer = "unit";

/// One job for each Catch2 case of the game, which runs in a process of its own.
std::vector<Job> plan_unit(const GamePlan& plan);

}  // namespace playproof
