#pragma once

#include <vector>

#include "project/jobs/job.hpp"

namespace playproof {

inline constexpr const char* golden_layer = "golden";

/// A job for each scene, and one that looks for orphans.
std::vector<Job> plan_golden(const GamePlan& plan);

}  // namespace playproof
