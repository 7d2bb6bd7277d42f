#pragma once

#include <vector>

#include "runner/job.hpp"

namespace playproof {

std::vector<Job> plan_golden(const GamePlan& plan);

}  // namespace playproof
