#pragma once

#include <vector>

#include "project/jobs/job.hpp"

namespace playproof {

inline constexpr const char* compare_layer = "behaviour";

/// One job, which compares the game with the plan's base.
std::vector<Job> plan_compare(const GamePlan& plan);

/// Keeps one of each difference that several shards found, and one verdict for each game.
std::vector<CheckResult> combined_comparisons(const std::vector<CheckResult>& checks);

}  // namespace playproof
