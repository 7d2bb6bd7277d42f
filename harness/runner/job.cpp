#include "runner/job.hpp"

#include <cmath>

#include <fmt/core.h>

#include "runner/replay.hpp"
#include "runner/wire.hpp"

namespace playproof {
namespace {

/// The text fields of a result, in their order on the wire.
constexpr std::array text_fields{
    &CheckResult::game,     &CheckResult::name,    &CheckResult::message, &CheckResult::expected,
    &CheckResult::happened, &CheckResult::details, &CheckResult::replay,  &CheckResult::tape};

template <class Pair>
std::string pack_pair(const Pair& pair) {
  const auto& [first, second] = pair;
  return pack({first, second});
}

template <class Pair>
Pair unpack_pair(const std::string& item) {
  const std::vector<std::string> parts = unpack(item);
  return {parts[0], parts[1]};
}

using Fact = decltype(CheckResult::facts)::value_type;

std::string result_to_wire(const CheckResult& result) {
  return pack({pack_each(text_fields, [&](auto field) { return result.*field; }),
               std::string(name_of(result.status)),
               pack_each(result.pictures, pack_pair<CheckResult::Picture>),
               pack_each(result.facts, pack_pair<Fact>),
               std::to_string(std::llround(result.seconds * 1e6))});
}

CheckResult result_from_wire(const std::string& item) {
  const std::vector<std::string> parts = unpack(item);
  CheckResult result{.status = status_named(parts[1]),
                     .pictures = unpack_each(parts[2], unpack_pair<CheckResult::Picture>),
                     .facts = unpack_each(parts[3], unpack_pair<Fact>),
                     .seconds = static_cast<double>(std::stoll(parts[4])) / 1e6};
  const std::vector<std::string> texts = unpack(parts[0]);
  for (std::size_t i = 0; i < text_fields.size(); ++i) {
    result.*text_fields[i] = texts[i];
  }
  return result;
}

std::string replay_command(const Project& project, const Job& job, const CheckResult& result) {
  if (!result.tape.empty()) {
    return project.command_line({"run", shown(result.tape)});
  }
  return rerun_command(project, job.game, job.layer, job.name, job.stage_file);
}

std::vector<CheckResult> results_of(const Project& project, const Job& job,
                                    const TaskOutcome& outcome, const fs::path& out) {
  std::vector<CheckResult> results = unpack_each(outcome.answer, result_from_wire);
  if (outcome.death) {
    const fs::path tape =
        out / job.game / name_of(job.layer) / (safe_file_name(job.name) + ".tape");
    results = {result_of(project, *outcome.death, tape)};
  }
  for (CheckResult& result : results) {
    result.game = result.game.empty() ? job.game : result.game;
    result.name = result.name.empty() ? job.name : result.name;
    result.layer = job.layer;
    if (result.seconds == 0) {
      result.seconds = outcome.seconds / static_cast<double>(results.size());
    }
    if (result.status != Status::passed && result.replay.empty()) {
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
  return pack_each(results, result_to_wire);
}

}  // namespace

std::string check_name(std::string_view stage, std::string_view name) {
  return stage.empty() || stage == default_stage_name ? std::string(name)
                                                      : fmt::format("{}/{}", stage, name);
}

std::string rerun_command(const Project& project, const std::string& game, Layer layer,
                          const std::string& name, const std::string& stage_file) {
  std::vector<std::string> words{"verify",  game, "--layer", std::string(name_of(layer)),
                                 "--check", name};
  if (!stage_file.empty()) {
    words.insert(words.end(), {"--stage", stage_file});
  }
  return project.command_line(words);
}

std::vector<CheckResult> run_jobs(const Project& project, std::span<const Job> jobs,
                                  const JobOptions& options) {
  std::vector<Task> tasks;
  for (const Job& job : jobs) {
    tasks.push_back({[&job] { return run_job(job); }, job.worker_group});
  }
  std::vector<std::vector<CheckResult>> by_job(jobs.size());
  run_tasks(tasks, {options.workers, project.settings().hang_seconds},
            [&](std::size_t index, const TaskOutcome& outcome) {
              by_job[index] = results_of(project, jobs[index], outcome, options.out);
              if (options.done) {
                options.done(by_job[index]);
              }
            });
  std::vector<CheckResult> results;
  for (std::vector<CheckResult>& some : by_job) {
    std::ranges::move(some, std::back_inserter(results));
  }
  return results;
}

}  // namespace playproof
