#pragma once

#include <vector>

#include "project/jobs/job.hpp"

// Scenes, stages and regressions that are all gone take their checks with them, and leave nothing
// behind to fail. Only git remembers them. Witnesses are not missed, as a search finds them again.
namespace playproof {

/// A failure for each such folder that git tracks at HEAD or at the run's base; and a notice of the
/// single files that have been removed since HEAD, unless `--changed-since` names them.
std::vector<CheckResult> check_gone(const GamePlan& plan);

}  // namespace playproof
