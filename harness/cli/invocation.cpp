#include <fmt/core.h>

#include "playproof/words.hpp"

#include "cli/fresh_build.hpp"
#include "cli/subcommand.hpp"
#include "explore/probes/finding.hpp"
#include "project/declared_paths.hpp"
#include "project/programs/building.hpp"

namespace playproof {
namespace {

BadInput no_project() {
  return BadInput(
      fmt::format("there is no {} in this folder or above it; name the project with "
                  "--project DIR",
                  settings_file_name));
}

/// Catches the installed program being run in a project that has a runner of its own.
void refuse_strangers(const Project& project) {
  std::vector<std::string> strangers;
  std::error_code error;
  for (const auto& folder :
       fs::directory_iterator(project.root() / project.settings().paths.games, error)) {
    strangers.push_back(folder.path().filename().string());
  }
  const auto is_there = [&](const GameEntry& entry) {
    return entry.game.is_program || fs::exists(project.game_folder(entry.game));
  };
  if (installed_project_root() && !strangers.empty() &&
      std::ranges::none_of(project.games(), is_there)) {
    throw BadInput(
        fmt::format("this project's games ({}) are not built into this program; use the "
                    "project's own runner, such as build/bin/playproof",
                    join(strangers, ", ")));
  }
}

}  // namespace

const Project& Invocation::project() {
  if (project_folder.empty() && !find_project_root() && !installed_project_root()) {
    throw no_project();
  }
  refuse_strangers(project_or_here());
  return *project_;
}

const Project& Invocation::project_to_change() {
  if (project_folder.empty() && !find_project_root()) {
    throw no_project();
  }
  return project();
}

const Project& Invocation::project_or_here() {
  if (project_) {
    return *project_;
  }
  if (!project_folder.empty() && !fs::exists(fs::path(project_folder) / settings_file_name)) {
    throw BadInput(
        fmt::format("--project {}: there is no {} there", project_folder, settings_file_name));
  }
  const fs::path root = project_folder.empty() ? default_project_root() : fs::path(project_folder);
  if (gives_verdict) {
    insist_on_fresh_build(root);
  }
  project_.emplace(root, games_);
  for (const GameEntry& entry : project_->games()) {
    if (entry.game.lacks_probes) {
      entry.inspection->find_probes = [this, &entry] { find_probes(*project_, entry.game); };
    }
  }
  if (gives_verdict) {
    build_programs(*project_);
    insist_on_declared_paths(*project_);
  }
  return *project_;
}

}  // namespace playproof
