#pragma once

#include <span>
#include <string>
#include <vector>

#include "layers/golden/shoot.hpp"
#include "project/jobs/check.hpp"
#include "project/project.hpp"

// Filters are as in wanted.hpp.

namespace playproof {

/// A picture that still passes stays as it is, and keeps the renderer that drew it. Gives a failed
/// result if a file of the user's has the golden's name.
CheckResult store_shot(const Project& project, const Game& game, const Shooting::Taken& taken);

/// Plays the scenes and stores their shots. Each result has ApprovalFacts; a scene that fails
/// approves nothing, and gives a failed result.
std::vector<CheckResult> approve_scenes(const Project& project,
                                        std::span<const std::string> filters, int workers);

struct Pruning {
  std::vector<fs::path> removed;
  /// Those that playproof did not write.
  std::vector<fs::path> kept;
};

/// Removes the orphans among the files that the filters pick.
Pruning prune_orphans(const Project& project, std::span<const std::string> filters);

}  // namespace playproof
