#pragma once

#include <string>
#include <vector>

#include "project/jobs/check.hpp"
#include "project/project.hpp"

namespace playproof {

/// The commit at which this change parted from a revision, so that what others have approved since
/// is no part of the review. Throws BadInput.
std::string commit_to_review_from(const Project& project, const std::string& revision);

/// Of every game, the goldens that differ between a git revision and the working tree. Throws
/// BadInput for an unknown revision.
std::vector<fs::path> goldens_changed_since(const Project& project, const std::string& base);

/// A result for each of those files whose picture changed, with its evidence below `out`. Only a
/// golden that is damaged now does not pass.
std::vector<CheckResult> review_goldens(const Project& project, const std::string& base,
                                        std::span<const fs::path> files, const fs::path& out);

}  // namespace playproof
