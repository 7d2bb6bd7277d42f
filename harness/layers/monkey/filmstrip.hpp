#pragma once

#include <vector>

#include "project/jobs/check.hpp"
#include "project/project.hpp"

namespace playproof {

/// Small pictures from a tape's first step up to its failure at step `steps`, closer together
/// toward the end, written into `folder`. Those that cannot be drawn are left out.
std::vector<CheckResult::Picture> filmstrip(const Project& project, const Tape& tape,
                                            std::int64_t steps, const fs::path& folder);

}  // namespace playproof
