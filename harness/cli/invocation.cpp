#include <fmt/core.h>

#include "cli/subcommand.hpp"

namespace playproof {

const Project& Invocation::project() {
  if (project_folder.empty() && !find_project_root()) {
    throw BadInput(
        fmt::format("there is no {} in this folder or above it; name the project with "
                    "--project DIR",
                    settings_file_name));
  }
  return project_or_here();
}

const Project& Invocation::project_or_here() {
  if (project_) {
    return *project_;
  }
  if (!project_folder.empty() && !fs::exists(fs::path(project_folder) / settings_file_name)) {
    throw BadInput(
        fmt::format("--project {}: there is no {} there", project_folder, settings_file_name));
  }
  const fs::path root = project_folder.empty() ? find_project_root().value_or(fs::current_path())
                                               : fs::path(project_folder);
  return project_.emplace(root, games_);
}

}  // namespace playproof
