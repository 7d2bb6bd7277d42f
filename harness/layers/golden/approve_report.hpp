#pragma once

#include <span>

#include "project/jobs/check.hpp"
#include "project/project.hpp"

namespace playproof {

/// Stores the changed shots of a report that the filters pick. Unless the report was made from
/// these very `sources`, each shot is judged by what it depends on. Throws BadInput, before
/// anything is stored, for one that is outdated or missing.
std::vector<CheckResult> approve_report(const Project& project,
                                        std::span<const std::string> filters,
                                        const fs::path& folder, const std::string& sources);

}  // namespace playproof
