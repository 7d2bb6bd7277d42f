#include "gate/reported_run.hpp"

#include <algorithm>

#include "gate/known.hpp"
#include "gate/stamp.hpp"
#include "platform/folder_lock.hpp"
#include "project/build/web_build.hpp"
#include "project/own_files.hpp"
#include "project/portable_command.hpp"
#include "report/report_folder.hpp"

namespace playproof {
namespace {

/// The rest of the folder may be anything, even the project itself.
std::vector<fs::path> evidence_parts(const Project& project, const Report& report) {
  std::vector<fs::path> parts;
  for (const GameEntry& entry : project.games()) {
    const fs::path game = entry.game.name;
    parts.push_back(game / journal_folder);
    for (const std::string& layer : report.layers) {
      parts.push_back(game / layer);
    }
  }
  return parts;
}

}  // namespace

ReportedRun::ReportedRun(const Project& project, Report heading, fs::path out)
    : project_(&project),
      report_(std::move(heading)),
      out_(std::move(out)),
      lock_(lock_folder(out_, "the report")),
      evidence_(out_, resembles_output, evidence_parts(project, report_)) {
  report_.local_runner = program_word();
  report_.runner = portable_command(project, report_.local_runner);
  remove_old_evidence();
  remove_abandoned_drafts(project);
  reopen();
}

void ReportedRun::reopen() {
  began_ = std::chrono::steady_clock::now();
  report_.finished = false;
  report_.checks.clear();
  report_.players.clear();
  report_.stamp = stamp_of(*project_);
  write_report(report_, out_);
}

void ReportedRun::remove_old_evidence() const {
  ReportFolder folder(out_);
  folder.insist_on_room();
  folder.remove_verdict();
  for (const GameEntry& entry : project_->games()) {
    for (const std::string& layer : report_.layers) {
      folder.remove_evidence(fs::path(entry.game.name) / layer);
    }
  }
}

void ReportedRun::excuse(std::span<CheckResult> results) const {
  excuse_known(results, project_->settings().known, today_in_utc());
}

const Report& ReportedRun::finish(std::vector<CheckResult> checks, int deep_left_out) {
  excuse(checks);
  for (CheckResult& check : checks) {
    check.portable_replay =
        check.replay.empty() ? "" : portable_command(*project_, check.replay, check.tape);
  }
  std::ranges::stable_sort(checks, {}, [&](const CheckResult& result) {
    // A game that only a base has comes last.
    return std::pair(std::ranges::find(project_->games(), result.game,
                                       [](const GameEntry& entry) { return entry.game.name; }),
                     std::ranges::find(report_.layers, result.layer));
  });
  for (const GameEntry& entry : project_->games()) {
    const bool has_tapes = std::ranges::any_of(checks, [&](const CheckResult& check) {
      return check.game == entry.game.name && !check.tape.empty();
    });
    if (const auto file = has_tapes ? web_module_at_hand(*project_, entry.game) : std::nullopt) {
      add_player(entry.game.name, *file);
    } else {
      report_.players.erase(entry.game.name + ".base");
    }
  }
  film_crew_.add_films(*project_, checks, out_);
  report_.checks = std::move(checks);
  report_.deep_left_out = deep_left_out;
  report_.finished = true;
  report_.seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
  write_report(report_, out_);
  return report_;
}

}  // namespace playproof
