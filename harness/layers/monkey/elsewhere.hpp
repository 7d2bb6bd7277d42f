#pragma once

#include <span>
#include <vector>

#include "explore/run/lane.hpp"
#include "project/jobs/job.hpp"

// Workers are forks of one process, and share its addresses. So a campaign's rarest tapes are also
// played in a process that is started anew, with its heap laid out otherwise.
namespace playproof {

/// The hidden command with which that process is started.
inline constexpr const char* elsewhere_command = "play-elsewhere";

/// For each field that is the first to differ in some tape, a failure that names it; or the one
/// that says why the tapes could not be played. Throws MachineLacks.
std::vector<CheckResult> differs_elsewhere(const GamePlan& plan, std::span<const Lane> lanes,
                                           std::span<const LaneState> states);

/// What that process answers.
std::string answer_from_elsewhere(Project project, const std::string& question);

}  // namespace playproof
