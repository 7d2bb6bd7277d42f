#pragma once

#include "explore/run/lane.hpp"
#include "project/jobs/check.hpp"

namespace playproof {

/// Confirms a sighting in a fresh process, shrinks it, and writes its tape into `folder`. The
/// result is named after the signature that the fresh process gave.
CheckResult finding_of(const Project& project, const Sighting& sighting, const fs::path& folder);

/// Replays a regression tape, and says whether its finding is reproduced, fixed or has diverged.
/// One that fails gets a filmstrip in `folder`.
CheckResult check_regression(const Project& project, const fs::path& file, const fs::path& folder);

}  // namespace playproof
