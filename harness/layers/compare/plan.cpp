#include "layers/compare/plan.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "layers/compare/telling.hpp"
#include "platform/subprocess.hpp"
#include "platform/workers/worker.hpp"
#include "report/report.hpp"

namespace playproof {
namespace {

/// The hunt needs the traced copy of this program, and the other layers the quick one.
std::vector<CheckResult> compare_in_traced_copy(const GamePlan& plan) {
  const ComparedBase& baseline = *plan.baseline;
  if (const auto trouble = baseline.troubles.find(plan.game().name);
      trouble != baseline.troubles.end()) {
    return {{.status = Status::undecided,
             .message = trouble->second.substr(0, trouble->second.find('\n')),
             .details = trouble->second}};
  }
  const WatchdogPause waiting;
  const fs::path folder = plan.folder(compare_layer);
  std::string cause;
  for (int attempt = 0; attempt < 2; ++attempt) {
    const SubprocessResult run = run_subprocess(
        {.words = {plan.game().is_program ? own_executable() : baseline.comparer, "compare",
                   plan.game().name, "--against", baseline.name, "--project", plan.project.root(),
                   "--out", folder, "--jobs", std::to_string(baseline.workers), "--quiet"}});
    if (run.status <= 1 && !run.out.empty()) {
      return read_report(folder).checks;
    }
    cause = run.signal != 0 ? "it " + killed_by(run.signal)
                            : run.trouble + std::string(trimmed(run.err));
  }
  return {{.status = Status::failed,
           .message = "the comparison did not finish: " + cause.substr(0, cause.find('\n')),
           .expected = "a comparison with " + baseline.name,
           .happened = "it failed twice",
           .details = cause}};
}

/// Unless the change is meant to change nothing, a difference is for a reviewer to judge. A doubt
/// is then no pass, but it does not block either.
std::vector<CheckResult> judged(const GamePlan& plan, std::vector<CheckResult> checks) {
  for (CheckResult& check : checks) {
    if (!plan.baseline->must_be_same && is_between_builds(check.facts)) {
      check.status = Status::passed;
      check.facts.notice = check.message;
    } else if (!plan.baseline->must_be_same && check.status == Status::undecided) {
      check.status = Status::known;
      check.facts.edit<ComparisonFacts>().verdict = Verdict::undecided;
    }
    if (check.replay.empty()) {
      check.replay = command_beside_report(
          plan.project, {"compare", plan.game().name, "--against", plan.baseline->name});
    }
  }
  return checks;
}

}  // namespace

std::vector<Job> plan_compare(const GamePlan& plan) {
  const Project& project = plan.project;
  return {{.name = compare::summary_check_name,
           .stage = plan.all_stages ? "" : plan.stages.front().name,
           .run = [&plan] { return judged(plan, compare_in_traced_copy(plan)); },
           .reads = {plan.stage_files(),
                     {project.witnesses_folder(plan.game()), ".tape"},
                     {project.corpus_folder(plan.game()), ".tape"},
                     {project.golden_folder(plan.game()), ".tape"}}}};
}

std::vector<CheckResult> combined_comparisons(const std::vector<CheckResult>& checks) {
  std::vector<CheckResult> combined;
  for (const CheckResult& check : checks) {
    const auto is_twin = [&](const CheckResult& other) {
      return other.layer == check.layer && other.game == check.game && other.name == check.name;
    };
    const auto twin =
        check.layer == compare_layer ? std::ranges::find_if(combined, is_twin) : combined.end();
    if (twin == combined.end()) {
      combined.push_back(check);
    } else if (!is_between_builds(check.facts) && twin->status != Status::failed &&
               (check.status == Status::passed || check.status == Status::failed)) {
      // One shard that ran every changed line makes up for those that did not, unless one died.
      *twin = check;
    }
  }
  return combined;
}

}  // namespace playproof
