#pragma once

#include <vector>

#include "runner/job.hpp"

namespace playproof {

/// A job for each scene, and one that looks for orphans.
std::vector<Job> plan_golden(const GamePlan& plan);

}  // namespace playproof
