#pragma once

#include <chrono>
#include <span>

#include "project/jobs/check.hpp"
#include "project/settings.hpp"

namespace playproof {

/// Turns a failure whose signature is listed into `known`, up to and including its expiry date.
/// An entry excuses one signature at the most.
void excuse_known(std::span<CheckResult> results, std::span<const KnownFinding> known,
                  std::chrono::year_month_day today);

/// In UTC, so that a verdict does not depend on the time zone.
std::chrono::year_month_day today_in_utc();

}  // namespace playproof
