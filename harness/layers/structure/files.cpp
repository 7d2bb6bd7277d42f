#include "layers/structure/files.hpp"

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "layers/structure/gone.hpp"
#include "project/strays.hpp"

namespace playproof {
namespace {

/// It has been worked out already, so `--watch` must take it anew after any save.
Job job_with(const GamePlan& plan, std::string name, const std::vector<CheckResult>& results) {
  return {.name = std::move(name),
          .run = [results] { return results; },
          .reads = {{plan.project.root(), FileSet::any_extension}}};
}

CheckResult stray_result(const Project& project, const Stray& stray) {
  const std::string happened = fmt::format("no check reads {}: {}", shown(stray.file), stray.cause);
  return {.name = "unread/" + stray.file.lexically_relative(project.root()).string(),
          .message = happened,
          .expected = "every file to be read by a check",
          .happened = happened,
          .details = how_to_ignore(project, stray.file)};
}

bool decides_verdicts(const Project& project, const fs::path& file) {
  return file == project.root() / settings_file_name ||
         std::ranges::any_of(project.games(), [&](const GameEntry& entry) {
           const Game& game = entry.game;
           return FileSet{project.stages_folder(game), game.stage_extension}.holds(file) ||
                  lies_within(file, project.assets_folder(game)) ||
                  FileSet{project.golden_folder(game), ".tape"}.holds(file) ||
                  FileSet{project.corpus_folder(game), ".tape"}.holds(file);
         });
}

std::string changes_words(const GamePlan& plan) {
  std::vector<std::string> removed;
  std::vector<std::string> edited;
  for (const fs::path& file : plan.changed.files) {
    if (!fs::exists(file)) {
      removed.push_back(shown(file));
    } else if (decides_verdicts(plan.project, file)) {
      edited.push_back(shown(file));
    }
  }
  std::vector<std::string> parts;
  for (const auto& [files, verb] : {std::pair(removed, "removed"), {edited, "new or edited"}}) {
    if (!files.empty()) {
      parts.push_back(
          fmt::format("{} since {}: {}", verb, plan.changed.revision, join(files, ", ")));
    }
  }
  return join(parts, "; ");
}

}  // namespace

std::vector<Job> plan_file_checks(const GamePlan& plan) {
  if (!plan.all_stages) {
    return {};
  }
  std::vector<Stray> strays = strays_of(plan.project, plan.game());
  std::ranges::move(plan.is_first ? strays_of(plan.project) : std::vector<Stray>(),
                    std::back_inserter(strays));
  std::vector<CheckResult> results;
  results.reserve(strays.size());
  for (const Stray& stray : strays) {
    results.push_back(stray_result(plan.project, stray));
  }
  std::vector<Job> jobs;
  if (!results.empty()) {
    jobs.push_back(job_with(plan, "unread", results));
  }
  if (const std::vector<CheckResult> gone = check_gone(plan); !gone.empty()) {
    jobs.push_back(job_with(plan, "gone", gone));
  }
  if (const std::string words = plan.is_first ? changes_words(plan) : ""; !words.empty()) {
    jobs.push_back(
        job_with(plan, "changed-files",
                 {{.status = Status::passed, .message = words, .facts = {.notice = words}}}));
  }
  return jobs;
}

}  // namespace playproof
