#include <fmt/core.h>

#include "cli/amounts.hpp"
#include "cli/commands.hpp"
#include "cli/reporting.hpp"
#include "gate/console.hpp"
#include "gate/plan.hpp"
#include "gate/reported_run.hpp"
#include "system/subprocess.hpp"

namespace playproof {
namespace {

struct VerifyFlags {
  Selection selection;
  std::vector<std::string> layers;
  ReportingFlags reporting;
};

std::vector<CheckResult> run_with_progress(const Project& project, const GatePlan& plan,
                                           const ReportedRun& run, JobOptions options) {
  Progress progress;
  std::size_t ended = 0;
  options.done = [&](std::span<const CheckResult> results) {
    std::vector<CheckResult> excused(results.begin(), results.end());
    run.excuse(excused);
    progress.report(excused);
    ++ended;
    progress.advance(static_cast<double>(ended) / static_cast<double>(plan.jobs.size()),
                     fmt::format("{}/{} {} {}", ended, plan.jobs.size(), results[0].game,
                                 name_of(results[0].layer)));
  };
  return run_jobs(project, plan.jobs, options);
}

ExitStatus verify(Invocation& invocation, const VerifyFlags& flags) {
  Selection selection = flags.selection;
  std::ranges::transform(flags.layers, std::back_inserter(selection.layers), layer_named);
  selection.shard = parse_shard("--shard", flags.reporting.shard);
  const Project& project = invocation.project();
  const fs::path out = flags.reporting.folder(project);
  const GatePlan plan = plan_gate(project, selection, out);

  std::vector<std::string> words = words_of(selection);
  words.insert(words.begin(), "verify");
  ReportedRun run(project, {.command = shell_line(words), .shard = selection.shard}, out);
  std::vector<CheckResult> results =
      run_with_progress(project, plan, run, {.workers = flags.reporting.workers(), .out = out});
  return conclude(invocation, run.finish(std::move(results), plan.deep_left_out), out);
}

}  // namespace

void add_verify_command(Subcommand& program) {
  const auto flags = std::make_shared<VerifyFlags>();
  Selection& selection = flags->selection;
  Subcommand command = program.add_subcommand("verify", "Run the gate and write its report");
  command.list("games", selection.games, "The games to check (default: all)");
  command.list("--layer", flags->layers, "Only these of unit, structure, reach, monkey and golden");
  command.repeated("--stage", selection.stages, "Only this stage or stage file, deep checks too");
  command.repeated("--check", selection.checks, "Only checks with this name or pattern");
  command.flag("--deep", selection.deep, "Also run the slow checks");
  command.text("--changed-since", selection.changed_since,
               "Also run the slow checks of stages edited since this git revision");
  flags->reporting.declare(command);
  command.action([flags](Invocation& invocation) { return verify(invocation, *flags); });
}

}  // namespace playproof
