#pragma once

#include "project/project.hpp"

namespace playproof::oracles {

/// The hidden command with which a runner's sanitized copy is started.
inline constexpr const char* sanitized_command = "play-sanitized";

/// What that copy answers.
std::string answer_sanitized(const Project& project, const std::string& question);

}  // namespace playproof::oracles
