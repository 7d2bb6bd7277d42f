#pragma once

#include <vector>

#include "project/jobs/job.hpp"

namespace playproof {

/// Opens every asset that the game needs, and every other picture and model in its folder.
std::vector<Job> plan_asset_checks(const GamePlan& plan);

}  // namespace playproof
