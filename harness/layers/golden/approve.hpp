#pragma once

#include <span>
#include <string>
#include <vector>

#include "host/check.hpp"
#include "host/project.hpp"

// Each takes filters of the form GAME or GAME/SHOT, where SHOT may also be a scene or a shell
// pattern; none means all. Each throws BadInput for a filter that matches nothing.
namespace playproof {

/// Plays the scenes and stores their shots. Each result has `facts.approved`; a scene that fails
/// approves nothing, and gives a failed result.
std::vector<CheckResult> approve_scenes(const Project& project,
                                        std::span<const std::string> filters, int workers);

/// The same with the changed shots of a report. Throws BadInput, before anything is stored, unless
/// the report was made from `sources`.
std::vector<CheckResult> approve_report(const Project& project,
                                        std::span<const std::string> filters,
                                        const fs::path& folder, const std::string& sources);

/// Removes the orphans among the files that the filters pick, and returns them.
std::vector<fs::path> prune_orphans(const Project& project, std::span<const std::string> filters);

}  // namespace playproof
