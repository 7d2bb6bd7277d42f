// A comparison as text, as JSON and as checks of a report.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "layers/compare/divergence.hpp"
#include "project/jobs/check.hpp"
#include "project/project.hpp"

namespace playproof::compare {

/// The check that says how far a game's comparison can be believed.
inline constexpr const char* summary_check_name = "compare";

std::string comparison_text(const GameComparison& comparison);
std::string comparisons_json(std::span<const GameComparison> comparisons);

/// A failed check for each difference, and one that passes or is undecided for the game.
std::vector<CheckResult> comparison_checks(const Project& project, const GameComparison& comparison,
                                           const fs::path& out);

}  // namespace playproof::compare
