#include "layers/golden/approve_report.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "layers/golden/approve.hpp"
#include "layers/golden/plan.hpp"
#include "layers/golden/wanted.hpp"
#include "platform/workers/worker.hpp"
#include "report/report.hpp"

namespace playproof {
namespace {

Shot reported_shot(const CheckResult& check) {
  const auto file_as = [&](std::string_view role) {
    const auto found = std::ranges::find(check.pictures, role, &CheckResult::Picture::role);
    return found == check.pictures.end() ? fs::path() : fs::path(found->file);
  };
  Shot shot = read_shot({file_as("actual"), file_as("record")});
  if (!shot.fault.empty()) {
    throw BadInput(fmt::format("the report's shot {}/{} cannot be used: {}", check.game,
                               check.facts.as<ChangedShotFacts>().shot, shot.fault));
  }
  return shot;
}

/// Whether the report has checked any of these shots, whatever came of it.
bool has_any_of(const Report& report, const Wanted& wanted) {
  return std::ranges::any_of(report.checks, [&](const CheckResult& check) {
    const auto is_it = [&](const std::string& shot) {
      return check.name == shot_check_name(wanted.scene, shot);
    };
    return check.game == wanted.game->name && check.layer == golden_layer &&
           std::ranges::any_of(wanted.shots, is_it);
  });
}

/// Empty if the shot is what this checkout would give the report's renderer to draw.
std::string why_outdated(const Project& project, const Wanted& wanted, const CheckResult& check,
                         const Shot& shot) {
  if (check.facts.as<ChangedShotFacts>().sources ==
      sources_of_scene(project, *wanted.game, wanted.scene)) {
    return "";
  }
  const auto [outlines, death] =
      ask_worker([&] { return outlines_of(project, *wanted.game, wanted.scene); },
                 project.settings().hang_seconds);
  if (death) {
    rethrow_refusal(*death);
  }
  const ShotOutline reported{check.facts.as<ChangedShotFacts>().shot, shot.image->width,
                             shot.image->height, shot.record->state, shot.record->drawing};
  return std::ranges::count(outlines, reported) > 0 ? "" : "its scene shows something else here";
}

}  // namespace

std::vector<CheckResult> approve_report(const Project& project,
                                        std::span<const std::string> filters,
                                        const fs::path& folder, const std::string& sources) {
  const Report report = read_report(folder);
  if (!report.finished || !report.base.empty()) {
    throw BadInput(fmt::format("{} holds no finished report of the gate", shown(folder)));
  }
  for (const std::string& filter : filters) {
    if (std::ranges::none_of(wanted_shots(project, {&filter, 1}),
                             std::bind_front(has_any_of, std::cref(report)))) {
      throw BadInput(fmt::format(
          "the report in {} has no shot for {}, so nothing is approved; it is that of: {}",
          shown(folder), filter, report.command));
    }
  }
  std::vector<std::pair<const Game*, Shooting::Taken>> shots;
  for (const Wanted& wanted : wanted_shots(project, filters)) {
    for (const CheckResult& check : report.checks) {
      const auto* changed = check.facts.find<ChangedShotFacts>();
      if (changed == nullptr || check.game != wanted.game->name ||
          !wanted.shots.contains(changed->shot)) {
        continue;
      }
      Shot shot = reported_shot(check);
      insist_on_reference(project.settings(), shot.record->renderer);
      const std::string why =
          report.stamp.sources == sources ? "" : why_outdated(project, wanted, check, shot);
      if (!why.empty()) {
        throw BadInput(fmt::format(
            "{}/{} in {} was made from other sources{}: {}; or check those out, or approve without "
            "--from",
            check.game, changed->shot, shown(folder),
            report.stamp.commit.empty() ? "" : ", at commit " + report.stamp.commit, why));
      }
      shots.emplace_back(wanted.game, Shooting::Taken{changed->shot, std::move(shot)});
    }
  }
  if (shots.empty() && !filters.empty()) {
    throw BadInput(fmt::format("the report in {} has no changed shot for {}", shown(folder),
                               join(filters, ", ")));
  }
  std::vector<CheckResult> results;
  results.reserve(shots.size());
  for (const auto& [game, taken] : shots) {
    results.push_back(store_shot(project, *game, taken));
  }
  return results;
}

}  // namespace playproof
