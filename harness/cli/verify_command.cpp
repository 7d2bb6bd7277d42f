
#include <fmt/core.h>

#include "playproof/words.hpp"

#include "cli/amounts.hpp"
#include "cli/commands.hpp"
#include "cli/fresh_build.hpp"
#include "cli/reporting.hpp"
#include "cli/traced.hpp"
#include "cli/web_players.hpp"
#include "explore/probes/finding.hpp"
#include "gate/console.hpp"
#include "gate/plan.hpp"
#include "gate/reported_run.hpp"
#include "gate/watch.hpp"
#include "layers/compare/base_build.hpp"
#include "layers/compare/programs/program_base.hpp"
#include "layers/web/plan.hpp"
#include "platform/log.hpp"
#include "platform/subprocess.hpp"
#include "project/build/own_build.hpp"
#include "project/build/web_build.hpp"
#include "project/programs/building.hpp"
#include "project/programs/programs.hpp"

namespace playproof {
namespace {

struct VerifyFlags {
  Selection selection;
  std::vector<std::string> layers;
  bool watch = false;
  std::optional<std::string> against;
  bool same = false;
  bool web = false;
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
    progress.advance(
        static_cast<double>(ended) / static_cast<double>(plan.jobs.size()),
        fmt::format("{}/{} {} {}", ended, plan.jobs.size(), results[0].game, results[0].layer));
  };
  return run_jobs(project, plan.jobs, options);
}

/// Runs the jobs that depend on a saved file or have not run yet, and keeps the others' results.
void check_again(const Project& project, GatePlan plan, std::span<const fs::path> saved,
                 const ReportedRun& run, const JobOptions& options,
                 std::vector<CheckResult>& results) {
  std::vector<CheckResult> kept;
  std::erase_if(plan.jobs, [&](const Job& job) {
    const auto matters = [&](const fs::path& file) {
      return std::ranges::any_of(job.reads, [&](const FileSet& read) { return read.holds(file); });
    };
    const auto its_own = std::ranges::stable_partition(results, [&](const CheckResult& result) {
      return result.job != job.name || result.layer != job.layer || result.game != job.game;
    });
    const bool stands = !its_own.empty() && std::ranges::none_of(saved, matters);
    if (stands) {
      std::ranges::move(its_own, std::back_inserter(kept));
    }
    results.erase(its_own.begin(), its_own.end());
    return stands;
  });
  log_info(fmt::format("{} changed: running {} {} again", shown(saved.front()), plan.jobs.size(),
                       plan.jobs.size() == 1 ? "job" : "jobs"));
  results = run_with_progress(project, plan, run, options);
  results.insert(results.end(), kept.begin(), kept.end());
}

[[noreturn]] void keep_watching(Invocation& invocation, const Selection& selection,
                                SaveWatcher& watcher, ReportedRun& run, const JobOptions& options,
                                std::vector<CheckResult> results) {
  const Project& project = invocation.project();
  const fs::path program = own_executable();
  for (std::vector<fs::path> saved;;) {
    log_info("watching for saves; Ctrl-C ends");
    std::ranges::move(watcher.wait(), std::inserter(saved, saved.begin()));
    try {
      project.forget_stages();
      run.reopen();
      forget_handed_probes(project);
      forget_building_programs();
      if (std::ranges::any_of(saved,
                              [&](const fs::path& file) { return watcher.is_source(file); })) {
        build_again(project.root());
      }
      if (std::ranges::count(saved, program) +
              std::ranges::count(saved, project.root() / settings_file_name) >
          0) {
        const Project readable(project.root(), {project.games().begin(), project.games().end()});
        start_afresh();
      }
      GatePlan plan = plan_gate(project, invocation.layers, selection, options.out);
      watcher.add(plan.jobs);
      const int deep_left_out = plan.deep_left_out;
      check_again(project, std::move(plan), std::exchange(saved, {}), run, options, results);
      conclude(invocation, run.finish(results, deep_left_out), options.out);
    } catch (const BadInput& error) {
      log_error(error.what());
    }
  }
}

/// A base that is broken is no fault of the change, so it does not keep the other layers from
/// running.
std::pair<ComparedBase, std::map<std::string, compare::Base>> bases_for(const Project& project,
                                                                        const VerifyFlags& flags) {
  std::map<std::string, compare::Base> bases;
  ComparedBase baseline{
      .name = *flags.against, .workers = flags.reporting.workers(), .must_be_same = flags.same};
  std::optional<std::string> runners_trouble;
  compare::Base runner;
  for (const GameEntry* entry : chosen_games(project, flags.selection.games)) {
    std::string trouble = entry->game.is_program ? "" : runners_trouble.value_or("");
    try {
      if (entry->game.is_program) {
        bases[entry->game.name] = compare::program_base_named(project, entry->game, baseline.name);
      } else if (!runners_trouble) {
        runner = compare::base_named(project, baseline.name);
        baseline.program = runner.program;
        baseline.comparer = fresh_traced_program().value_or(own_executable());
      }
    } catch (const compare::BaseDoesNotBuild& error) {
      trouble = error.what();
    }
    runners_trouble = entry->game.is_program ? runners_trouble : trouble;
    if (!trouble.empty()) {
      baseline.troubles[entry->game.name] = trouble;
    } else {
      bases.try_emplace(entry->game.name, runner);
    }
  }
  return {baseline, bases};
}

ExitStatus verify(Invocation& invocation, const VerifyFlags& flags) {
  Selection selection = flags.selection;
  for (const std::string& name : flags.layers) {
    selection.layers.emplace_back(layer_named(invocation.layers, name).name);
  }
  selection.shard = parse_shard("--shard", flags.reporting.shard);
  const Project& project = invocation.project();
  const fs::path out = flags.reporting.folder(project);
  std::map<std::string, compare::Base> bases;
  if (flags.against) {
    std::tie(selection.baseline, bases) = bases_for(project, flags);
  } else if (flags.same) {
    throw BadInput("--same needs a base: add --against REF");
  }
  if (flags.web || std::ranges::count(selection.layers, web_layer) > 0) {
    selection.requested = {web_layer};
    for (const GameEntry* entry : chosen_games(project, selection.games)) {
      refuse_program(entry->game, "--web", "it has no web build");
      if (entry->game.lacks_probes ||
          (entry->inspection && !entry->inspection->declared.probes.empty())) {
        throw BadInput("--web needs the probes of " + entry->game.name +
                       " in its adapter, since a browser has no debug information");
      }
      build_web_module(runner_program(), entry->game.name);
    }
  }
  std::optional<SaveWatcher> watcher;
  if (flags.watch) {
    watcher.emplace(project);
  }
  const GatePlan plan = plan_gate(project, invocation.layers, selection, out);
  if (watcher) {
    watcher->add(plan.jobs);
  }

  std::vector<std::string> words = words_of(selection);
  words.insert(words.begin(), "verify");
  ReportedRun run(
      project,
      {.command = shell_line(words),
       .shard = selection.shard,
       .planned = plan.planned,
       .layers = layer_names(invocation.layers, flags.against.has_value(), selection.requested)},
      out);
  for (const auto& [game, base] : bases) {
    run.film_crew().add_pair(game, {.before = std::bind_front(&compare::Base::footage, base)});
  }
  const JobOptions options{.workers = flags.reporting.workers(), .out = out};
  const std::vector<CheckResult> results = run_with_progress(project, plan, run, options);
  check_all_met(plan, results);
  if (const auto& base = selection.baseline; base && !base->program.empty()) {
    add_base_players(base->name, base->program, flags.web, results, run);
  }
  const ExitStatus status = conclude(invocation, run.finish(results, plan.deep_left_out), out);
  if (watcher) {
    keep_watching(invocation, selection, *watcher, run, options, results);
  }
  return status;
}

}  // namespace

void add_verify_command(Subcommand& program) {
  const auto flags = std::make_shared<VerifyFlags>();
  Selection& selection = flags->selection;
  Subcommand command = program.add_subcommand("verify", "Run the gate and write its report");
  command.list("games", selection.games, "The games to check (default: all)");
  command.list("--layer", flags->layers,
               "Only these of: " + join(names_of(program.layers()), ", "));
  command.repeated("--stage", selection.stages, "Only this stage or stage file, deep checks too");
  command.repeated("--check", selection.checks, "Only checks with this name or pattern");
  command.flag("--deep", selection.deep, "Also run the slow checks");
  command.text("--changed-since", selection.changed_since,
               "Also run the slow checks of all that may have changed since this git revision");
  command.text("--against", flags->against,
               "Also show how play differs from this git revision or runner");
  command.flag("--same", flags->same,
               "The change is a refactoring, so a difference from --against fails");
  command.flag("--web", flags->web,
               "Also build the games for the web, and demand the same hashes in Chromium");
  command.flag("--watch", flags->watch,
               "Stay, and check again what depends on each file that is saved");
  flags->reporting.declare(command);
  declare_without(command);
  command.writes_report();
  command.action([flags](Invocation& invocation) { return verify(invocation, *flags); });
}

}  // namespace playproof
