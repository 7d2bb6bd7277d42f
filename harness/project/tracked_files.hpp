#pragma once

#include <optional>
#include <string>
#include <vector>

#include "project/project.hpp"

namespace playproof {

/// What git holds of a project's games, goldens and regressions at one commit.
struct TrackedFiles {
  /// The commit, as a person would name it.
  std::string revision;
  /// As the settings had them then.
  Settings::Paths paths;
  /// Below those paths and today's. A submodule or a link counts as one file.
  std::vector<fs::path> files;
};

/// For a revision that HEAD does not descend from, those of the commit at which the two parted.
/// Nothing outside git, and for a name that is no commit. Throws MachineLacks if git cannot say.
std::optional<TrackedFiles> tracked_at(const Project& project, const std::string& revision);

}  // namespace playproof
