#pragma once

#include <vector>

#include "project/jobs/job.hpp"

namespace playproof {

inline constexpr const char* monkey_layer = "monkey";

/// A replay of each regression tape, and a campaign of a fixed seed and length.
std::vector<Job> plan_monkey(const GamePlan& plan);

}  // namespace playproof
