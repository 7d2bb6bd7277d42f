#pragma once

#include <optional>
#include <span>

#include "explore/lane.hpp"
#include "host/job.hpp"

// Workers are forks of one process, and share its addresses. So a campaign's rarest tapes are also
// played in a process that is started anew, with its heap laid out otherwise.
namespace playproof {

/// The hidden command with which that process is started.
inline constexpr const char* elsewhere_command = "play-elsewhere";

/// A failure that names the first field to differ, if one does.
std::optional<CheckResult> differs_elsewhere(const GamePlan& plan, std::span<const Lane> lanes,
                                             std::span<const LaneState> states);

/// What that process answers.
std::string answer_from_elsewhere(const Project& project, const std::string& question);

}  // namespace playproof
