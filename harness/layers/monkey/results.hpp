#pragma once

#include <span>
#include <vector>

#include "explore/run/lane.hpp"
#include "layers/oracles/verdicts.hpp"
#include "project/jobs/job.hpp"

namespace playproof {

inline constexpr std::string_view campaign_check_name = "fuzz";

/// What a campaign came to: "fuzz/SIGNATURE" for each finding, or else "fuzz"; and, when it covered
/// the whole game, "fuzz/sometimes/NAME" for each such declaration. What was and was not visited is
/// written to visited.txt in the layer's folder. The built-in checks come last.
std::vector<CheckResult> campaign_results(const GamePlan& plan, std::span<const Lane> lanes,
                                          std::span<const LaneState> states,
                                          const OracleOptions& oracles);

/// Makes the results of several campaigns on one game read as those of one. Other checks are kept.
std::vector<CheckResult> combined_campaigns(const std::vector<CheckResult>& checks);

}  // namespace playproof
