#pragma once

#include <vector>

#include "project/jobs/job.hpp"

namespace playproof {

inline constexpr const char* structure_layer = "structure";

/// For each stage that opens, a job that says so and one for each of its rules.
std::vector<Job> plan_structure(const GamePlan& plan);

/// The jobs that report stray files, and stages which do not open. No choice of layers may leave
/// these out, since every other check of such a file goes unplanned.
std::vector<Job> plan_unread(const GamePlan& plan);

}  // namespace playproof
