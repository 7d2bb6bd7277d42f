#pragma once

#include <vector>

#include "project/jobs/job.hpp"

namespace playproof {

/// A failure for each stray file; and, with `--changed-since`, a notice of the files that were
/// removed or edited, since a check that is gone cannot speak for itself.
std::vector<Job> plan_file_checks(const GamePlan& plan);

}  // namespace playproof
