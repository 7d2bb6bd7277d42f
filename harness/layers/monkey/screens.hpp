#pragma once

#include "explore/run/lane.hpp"
#include "project/jobs/job.hpp"
#include "project/jobs/survey.hpp"

namespace playproof {

inline constexpr std::string_view screens_check_name = "campaign/screens";

/// For a program: the most unlike of the screens that a campaign reached, each as a picture and a
/// tape, and whether any of them is play; then a line for each thing that it was not allowed to do.
std::vector<CheckResult> program_results(const GamePlan& plan, std::span<const Lane> lanes,
                                         std::span<const LaneState> states);

}  // namespace playproof
