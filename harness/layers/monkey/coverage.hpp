#pragma once

#include <span>

#include "explore/run/lane.hpp"
#include "project/jobs/job.hpp"

namespace playproof {

inline constexpr const char* coverage_check_name = "coverage";

/// Writes coverage.lcov into the layer's folder, and gives a result that names the lines which play
/// never ran. It is undecided in a program that is not traced.
CheckResult coverage_result(const GamePlan& plan, std::span<const LaneState> states);

}  // namespace playproof
