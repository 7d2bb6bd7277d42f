#pragma once

#include "gate/reported_run.hpp"

namespace playproof {

/// Lets the report play each difference in the base too, where the base's web build is at hand or
/// may be built.
void add_base_players(const std::string& base, const fs::path& program, bool may_build,
                      std::span<const CheckResult> results, ReportedRun& run);

}  // namespace playproof
