#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "project/jobs/check.hpp"
#include "project/jobs/survey.hpp"
#include "project/project.hpp"

namespace playproof {

/// One file; or, with an extension, every such file below a folder.
struct FileSet {
  /// It holds whatever is saved, and is no place to watch.
  static constexpr const char* any_extension = "*";

  /// Every file below the folder.
  static constexpr const char* all_files = "/";

  fs::path place;
  std::string extension;

  bool holds(const fs::path& file) const;
};

/// One piece of a layer's work. It runs in a worker, and gives one or more results.
struct Job {
  /// The gate fills these two in.
  std::string game;
  std::string layer;
  /// Unique within its game and layer. See `check_name`.
  std::string name;
  /// The stage that it is about; empty if it is about none in particular.
  std::string stage;
  /// Too slow for every run of the gate.
  bool deep = false;
  /// As in Task.
  std::string worker_group;
  std::function<std::vector<CheckResult>()> run;
  /// The gate fills this in when `stage` is a file from outside the project, for replay commands.
  std::string stage_file;
  /// Other names by which `--check` picks it, such as those of a scene's shots.
  std::vector<std::string> aliases;
  /// What `--watch` runs it again for. The gate adds the file of `stage`, and the assets.
  std::vector<FileSet> reads;
  /// It runs a game's code in its group's worker, where an earlier job may have left something
  /// behind. So if it fails there, it is judged in a process of its own.
  bool retried_alone = false;
  /// The deep checks that `run` leaves out. With them, `run_deep` takes its place.
  std::vector<std::string> deep_parts;
  std::function<std::vector<CheckResult>()> run_deep;
};

/// What `--changed-since` found.
struct ChangedFiles {
  std::string revision;
  std::vector<fs::path> files;
};

/// The build that the gate was asked to compare with.
struct ComparedBase {
  /// As the person named it.
  std::string name;
  fs::path program;
  /// By game, why its base does not build.
  std::map<std::string, std::string> troubles;
  /// The copy of this program that compares.
  fs::path comparer;
  int workers = 1;
  /// The change is a refactoring, so a difference blocks.
  bool must_be_same = false;
};

/// What a layer needs to plan its jobs for one game. It outlives the jobs, which may refer to it.
struct GamePlan {
  const Project& project;
  const GameEntry& entry;
  /// The stages to check. The structure layer reports those that did not open; others skip them.
  std::vector<StageSurvey> stages;
  /// True when `stages` is all of the game's own, and so a file for any other is an orphan.
  bool all_stages = true;
  /// The report's folder.
  fs::path out;
  /// Checks were asked for by name, so a layer should not put several into one job.
  bool checks_named = false;
  std::optional<ComparedBase> baseline;
  /// What is about the project as a whole is planned with the first game of a run.
  bool is_first = false;
  ChangedFiles changed;
  /// All that matters is whether a check fails, so a layer may stop early and leave out its
  /// evidence.
  bool verdict_only = false;

  const Game& game() const { return entry.game; }
  /// Where a layer puts its tapes and pictures: out/GAME/LAYER.
  fs::path folder(std::string_view layer) const { return out / game().name / layer; }
  /// For a job that names no stage but may open any, as the default or as one among all.
  FileSet stage_files() const { return {project.stages_folder(game()), game().stage_extension}; }
};

/// "STAGE/NAME", or just NAME on the stage called "default".
std::string check_name(std::string_view stage, std::string_view name);

/// A command that writes a report, made to leave alone the report that gives it.
std::string command_beside_report(const Project& project, std::vector<std::string> words);

/// The `verify` command that runs one job again.
std::string rerun_command(const Project& project, const std::string& game, const std::string& layer,
                          const std::string& name, const std::string& stage_file);

struct JobOptions {
  int workers = 1;
  /// The report's folder, for the tapes of jobs that die.
  fs::path out;
  /// Called with each job's results, in whichever order the jobs end.
  std::function<void(std::span<const CheckResult>)> done;
};

/// Runs jobs in workers, and returns their results in the jobs' order. A job that crashes, hangs,
/// throws or meets bad input becomes a failed result, with its tape; one that throws MachineLacks,
/// or meets trouble twice, becomes an undecided result with `facts.machine_lacks`.
std::vector<CheckResult> run_jobs(const Project& project, std::span<const Job> jobs,
                                  const JobOptions& options);

}  // namespace playproof
