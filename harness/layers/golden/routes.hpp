#pragma once

#include "project/jobs/job.hpp"

namespace playproof {

/// For each stage of a game that shows controls to a finger, a job that plays its stored routes and
/// checks the picture rules for phones along them, both ways up.
std::vector<Job> route_jobs(const GamePlan& plan);

}  // namespace playproof
