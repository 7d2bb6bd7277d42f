#pragma once

#include <vector>

#include "runner/job.hpp"

namespace playproof {

/// A replay of each regression tape, and a campaign of a fixed seed and length.
std::vector<Job> plan_monkey(const GamePlan& plan);

}  // namespace playproof
