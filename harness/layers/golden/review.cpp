#include "layers/golden/review.hpp"

#include "layers/golden/evidence.hpp"
#include "layers/golden/plan.hpp"
#include "platform/log.hpp"
#include "project/git.hpp"

namespace playproof {
namespace {

const Game* owner_of(const Project& project, const fs::path& file) {
  for (const GameEntry& entry : project.games()) {
    if (lies_within(file, project.golden_folder(entry.game))) {
      return &entry.game;
    }
  }
  return nullptr;
}

}  // namespace

std::string commit_to_review_from(const Project& project, const std::string& revision) {
  if (std::optional<std::string> base = merge_base(project.root(), revision)) {
    return *base;
  }
  log_warning(revision +
              " shares no commit with HEAD in this clone, so goldens that others changed may be "
              "shown too; in a shallow clone, run: git fetch --unshallow");
  return commit_named(project.root(), revision);
}

std::vector<fs::path> goldens_changed_since(const Project& project, const std::string& base) {
  std::vector<fs::path> files = files_changed_since(project.root(), base);
  std::erase_if(files, [&](const fs::path& file) {
    return file.extension() != ".png" || owner_of(project, file) == nullptr;
  });
  std::ranges::sort(files);
  return files;
}

std::vector<CheckResult> review_goldens(const Project& project, const std::string& base,
                                        std::span<const fs::path> files, const fs::path& out) {
  std::vector<CheckResult> results;
  for (const fs::path& file : files) {
    const Game& game = *owner_of(project, file);
    const fs::path folder = project.golden_folder(game);
    const std::string name = file.lexically_relative(folder).replace_extension().string();
    const GoldenFiles golden = files_of(folder, name);
    const Shot before = shot_from(file_at(project.root(), base, golden.picture),
                                  file_at(project.root(), base, golden.record), file);
    const Shot after = read_shot(golden);
    const ShotComparison comparison = compare_shots({.golden_tolerance = "exact"}, before, after);
    if (comparison.same()) {
      continue;
    }
    CheckResult result =
        show_change({name, before, after, comparison, ""}, out / game.name / golden_layer);
    const bool damaged = fs::exists(file) && !after.fault.empty();
    result.game = game.name;
    result.layer = golden_layer;
    result.name = name;
    result.status = damaged ? Status::failed : Status::passed;
    if (damaged || !before.image) {
      result.message = damaged ? after.fault : "a new golden";
    }
    results.push_back(std::move(result));
  }
  return results;
}

}  // namespace playproof
