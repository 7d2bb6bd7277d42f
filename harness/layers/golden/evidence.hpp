#pragma once

#include <string>

#include "layers/golden/stored.hpp"
#include "project/jobs/check.hpp"

namespace playproof {

struct ShotChange {
  std::string name;
  const Shot& before;
  const Shot& after;
  const ShotComparison& comparison;
  /// The command to which a reviewer's accepted shots are added; empty if there is none.
  std::string approve;
};

/// Writes both pictures, their heat map and the explanation into `folder`, and gives the result
/// that shows them. Its status is for the caller to set.
CheckResult show_change(const ShotChange& change, const fs::path& folder);

}  // namespace playproof
