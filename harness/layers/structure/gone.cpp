#include "layers/structure/gone.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "project/strays.hpp"
#include "project/tracked_files.hpp"

namespace playproof {
namespace {

/// A folder whose files each give checks.
struct CheckedFolder {
  const char* contents;
  /// Where it lies by some settings: one of their paths, and the rest of the way.
  std::string Settings::Paths::*path;
  fs::path rest;
  std::string extension;

  fs::path place(const Project& project, const Settings::Paths& paths) const {
    return (project.root() / (paths.*path) / rest / "").lexically_normal().parent_path();
  }
  fs::path place(const Project& project) const { return place(project, project.settings().paths); }
};

std::vector<CheckedFolder> checked_folders(const Game& game) {
  std::vector<CheckedFolder> folders{{"scenes", &Settings::Paths::golden, game.name, ".tape"},
                                     {"regressions", &Settings::Paths::corpus, game.name, ".tape"}};
  if (!game.stage_extension.empty()) {
    folders.push_back(
        {"stages", &Settings::Paths::games, fs::path(game.name) / "stages", game.stage_extension});
  }
  return folders;
}

bool is_missed(const Project& project, const CheckedFolder& folder) {
  const fs::path place = folder.place(project);
  return !project.ignores(place) && files_below(place, folder.extension).empty();
}

/// The tracked files that the folder should give checks from, and does not.
std::vector<fs::path> lost_files(const Project& project, const CheckedFolder& folder,
                                 const TrackedFiles& tracked) {
  std::error_code error;
  const fs::path now = folder.place(project);
  const std::array places{now, fs::weakly_canonical(now, error),
                          folder.place(project, tracked.paths)};
  std::vector<fs::path> lost;
  for (const fs::path& file : tracked.files) {
    const auto has_lost_it = [&](const fs::path& place) {
      if (lies_within(place, file)) {
        // It lay in a submodule or behind a link.
        return all_files_below(file).empty();
      }
      return FileSet{place, folder.extension}.holds(file) &&
             !file.filename().string().starts_with('.') &&
             !fs::exists(now / file.lexically_relative(place), error);
    };
    if (std::ranges::any_of(places, has_lost_it) && !project.ignores(file)) {
      lost.push_back(file);
    }
  }
  return lost;
}

CheckResult gone_result(const Project& project, const CheckedFolder& folder,
                        const std::string& revision, const fs::path& file) {
  const fs::path place = folder.place(project);
  const std::string happened = fmt::format("the {} in {} are gone, though git tracks {} at {}",
                                           folder.contents, shown(place), shown(file), revision);
  return {.name = "gone/" + place.lexically_relative(project.root()).string(),
          .message = happened,
          .expected = fmt::format("the {} that git tracks to be there", folder.contents),
          .happened = happened,
          .details = "restore them; or, " + how_to_ignore(project, place)};
}

std::vector<TrackedFiles> history_of(const GamePlan& plan) {
  std::vector<TrackedFiles> history;
  for (const std::string& revision :
       {std::string("HEAD"), plan.changed.revision, plan.baseline ? plan.baseline->name : ""}) {
    if (auto tracked = revision.empty() ? std::nullopt : tracked_at(plan.project, revision)) {
      history.push_back(std::move(*tracked));
    }
  }
  return history;
}

std::optional<CheckResult> loss_of(const Project& project, const CheckedFolder& folder,
                                   std::span<const TrackedFiles> history) {
  for (const TrackedFiles& tracked : is_missed(project, folder) ? history : history.first(0)) {
    if (const std::vector<fs::path> lost = lost_files(project, folder, tracked); !lost.empty()) {
      return gone_result(project, folder, tracked.revision, lost.front());
    }
  }
  return std::nullopt;
}

std::vector<CheckResult> losses_of(const GamePlan& plan, std::span<const CheckedFolder> folders,
                                   std::span<const TrackedFiles> history) {
  std::vector<CheckResult> results;
  for (const CheckedFolder& folder : folders) {
    if (std::optional<CheckResult> loss = loss_of(plan.project, folder, history)) {
      results.push_back(std::move(*loss));
    }
  }
  // The scenes of a game that has been renamed lay in no folder of today's games.
  const CheckedFolder all_scenes{"scenes", &Settings::Paths::golden, "", ".tape"};
  if (results.empty() && plan.is_first && !plan.project.ignores(folders[0].place(plan.project)) &&
      !fs::exists(all_scenes.place(plan.project))) {
    if (std::optional<CheckResult> loss = loss_of(plan.project, all_scenes, history)) {
      results.push_back(std::move(*loss));
    }
  }
  return results;
}

std::string removals_since(const Project& project, std::span<const CheckedFolder> folders,
                           const TrackedFiles& tracked) {
  std::vector<std::string> names;
  for (const CheckedFolder& folder : folders) {
    std::ranges::transform(lost_files(project, folder, tracked), std::back_inserter(names), shown);
  }
  return names.empty() ? ""
                       : fmt::format("removed since {}: {}", tracked.revision, join(names, ", "));
}

}  // namespace

std::vector<CheckResult> check_gone(const GamePlan& plan) {
  const std::vector<CheckedFolder> folders = checked_folders(plan.game());
  std::vector<TrackedFiles> history;
  try {
    history = history_of(plan);
  } catch (const MachineLacks& lack) {
    const auto missed = std::ranges::find_if(
        folders, [&](const CheckedFolder& folder) { return is_missed(plan.project, folder); });
    if (missed == folders.end()) {
      return {};
    }
    const std::string cause =
        fmt::format("{} holds no {}, and {}", shown(missed->place(plan.project)), missed->contents,
                    lack.what());
    return {{.status = Status::undecided, .message = cause, .facts = {.machine_lacks = cause}}};
  }
  std::vector<CheckResult> results = losses_of(plan, folders, history);
  if (results.empty() && !history.empty() && plan.changed.revision.empty()) {
    if (const std::string words = removals_since(plan.project, folders, history[0]);
        !words.empty()) {
      add_notice(results.emplace_back(CheckResult{.status = Status::passed}), words);
    }
  }
  return results;
}

}  // namespace playproof
