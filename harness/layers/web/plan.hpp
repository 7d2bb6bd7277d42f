#pragma once

#include "project/jobs/job.hpp"

namespace playproof {

inline constexpr const char* web_layer = "web";

/// Replays a game's witnesses and scenes in a browser, and demands the native hashes. The game's
/// web module must have been built.
std::vector<Job> plan_web(const GamePlan& plan);

}  // namespace playproof
