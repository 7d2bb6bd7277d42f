#include "project/jobs/job.hpp"

#include <cmath>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "platform/codec.hpp"
#include "project/jobs/replay.hpp"

namespace playproof {
namespace {

std::string replay_command(const Project& project, const Job& job, const CheckResult& result) {
  if (!result.tape.empty()) {
    return project.command_line({"run", shown(result.tape)});
  }
  return rerun_command(project, job.game, job.layer, job.name, job.stage_file);
}

std::vector<CheckResult> results_of(const Project& project, const Job& job,
                                    const TaskOutcome& outcome, const fs::path& out) {
  std::vector<CheckResult> results;
  if (outcome.death) {
    const fs::path tape = out / job.game / job.layer / (safe_file_name(job.name) + ".tape");
    results = {result_of(project, *outcome.death, tape)};
  } else {
    decode_into(outcome.answer, results);
  }
  for (CheckResult& result : results) {
    result.game = result.game.empty() ? job.game : result.game;
    result.name = result.name.empty() ? job.name : result.name;
    result.layer = job.layer;
    result.job = job.name;
    if (result.seconds == 0) {
      result.seconds = outcome.seconds / static_cast<double>(results.size());
    }
    if (blocks(result) && result.facts.stage.empty() && job.stage != default_stage_name) {
      result.facts.stage = job.stage;
    }
    if (result.status != Status::passed && result.status != Status::skipped &&
        result.replay.empty()) {
      result.replay = replay_command(project, job, result);
    }
  }
  return results;
}

std::string run_job(const Job& job) {
  std::vector<CheckResult> results = job.run();
  if (results.empty()) {
    results.push_back({.status = Status::undecided, .message = "the check gave no result"});
  }
  return encode(results);
}

}  // namespace

bool FileSet::holds(const fs::path& file) const {
  if (extension.empty() || extension == any_extension) {
    return file == place || !extension.empty();
  }
  return lies_within(file, place) &&
         (extension == all_files || lower_case(file.extension().string()) == extension);
}

std::string check_name(std::string_view stage, std::string_view name) {
  return stage.empty() || stage == default_stage_name ? std::string(name)
                                                      : fmt::format("{}/{}", stage, name);
}

std::string command_beside_report(const Project& project, std::vector<std::string> words) {
  words.insert(words.end(), {"--out", shown(project.out_folder() / "replay")});
  return project.command_line(words);
}

std::string rerun_command(const Project& project, const std::string& game, const std::string& layer,
                          const std::string& name, const std::string& stage_file) {
  std::vector<std::string> words{"verify", game, "--layer", layer, "--check", name};
  if (!stage_file.empty()) {
    words.insert(words.end(), {"--stage", stage_file});
  }
  return command_beside_report(project, words);
}

std::vector<CheckResult> run_jobs(const Project& project, std::span<const Job> jobs,
                                  const JobOptions& options) {
  std::vector<Task> tasks;
  for (const Job& job : jobs) {
    tasks.push_back({[&job] { return run_job(job); }, job.worker_group, true});
  }
  const WorkerOptions workers{.workers = options.workers,
                              .hang_seconds = project.settings().hang_seconds,
                              .gives_trouble = true};
  std::vector<std::vector<CheckResult>> by_job(jobs.size());
  std::vector<std::size_t> doubted;
  const auto take = [&](std::size_t index, const TaskOutcome& outcome) {
    by_job[index] = results_of(project, jobs[index], outcome, options.out);
    if (jobs[index].retried_alone && !outcome.was_first &&
        std::ranges::any_of(by_job[index], blocks)) {
      doubted.push_back(index);
    } else if (options.done) {
      options.done(by_job[index]);
    }
  };
  run_tasks(tasks, workers, take);

  std::vector<Task> again;
  again.reserve(doubted.size());
  for (const std::size_t index : doubted) {
    again.push_back({tasks[index].run, "", true});
  }
  run_tasks(again, workers,
            [&](std::size_t index, const TaskOutcome& outcome) { take(doubted[index], outcome); });

  std::vector<CheckResult> results;
  for (std::vector<CheckResult>& some : by_job) {
    std::ranges::move(some, std::back_inserter(results));
  }
  return results;
}

}  // namespace playproof
