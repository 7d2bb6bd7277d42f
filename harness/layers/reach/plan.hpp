#pragma once

#include <vector>

#include "layers/reach/question.hpp"
#include "project/jobs/job.hpp"

namespace playproof {

inline constexpr const char* reach_layer = "reach";

std::vector<Job> plan_reach(const GamePlan& plan);

namespace reach {

/// Jobs that decide a question's goals. Required goals that are not deep share one job, and so one
/// search, unless the plan's checks are named.
std::vector<Job> goal_jobs(const Question& question);

/// The job that hunts for dead ends on the way to a question's first goal.
Job dead_end_job(const Question& question);

}  // namespace reach
}  // namespace playproof
