#include "layers/reach/plan.hpp"

#include <numeric>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "layers/reach/dead_end_checks.hpp"
#include "layers/reach/goal_checks.hpp"
#include "layers/reach/witness.hpp"
#include "layers/reach/witness_store.hpp"
#include "project/strays.hpp"

namespace playproof {
namespace reach {
namespace {

FileSet witnesses_of(const Question& question) {
  const fs::path any = question.plan.project.witnesses_folder(question.plan.game()) /
                       witness_path(question.stage.name, "any", Author::search);
  return {any.parent_path(), ".tape"};
}

Job job_about(const Question& question, std::string name, bool deep,
              std::vector<CheckResult> (*check)(const Question&)) {
  return {.game = question.plan.game().name,
          .layer = reach_layer,
          .name = std::move(name),
          .stage = question.stage.name,
          .deep = deep,
          .run = [question, check] { return check(question); },
          .reads = {witnesses_of(question)}};
}

/// An orphan may be all that is left of a stage or a goal that was lost by mistake.
Job orphans_job(const GamePlan& plan, const std::vector<fs::path>& orphans) {
  std::vector<std::string> files;
  std::ranges::transform(orphans, std::back_inserter(files), shown);
  const std::string message = "no stage or goal is left for " + join(files, ", ");
  const CheckResult result{.message = message,
                           .expected = "every witness to belong to a goal",
                           .happened = message,
                           .details = fmt::format("drop those that a search found with: {}\n{}",
                                                  plan.project.command_line({"witness", "update"}),
                                                  how_to_ignore(plan.project, orphans.front()))};
  return {.game = plan.game().name,
          .layer = reach_layer,
          .name = "orphaned-witnesses",
          .run = [result] { return std::vector{result}; },
          .reads = {plan.stage_files(), {plan.project.witnesses_folder(plan.game()), ".tape"}}};
}

/// In the gate every failure has a tape, so a goal that was missed gets that of the best try.
Job with_best_tries(Job job) {
  job.run = [run = std::move(job.run)] {
    std::vector<CheckResult> results = run();
    for (CheckResult& result : results) {
      const auto* goal = result.facts.find<GoalFacts>();
      if (goal != nullptr && blocks(result) && result.tape.empty()) {
        result.tape = goal->closest_tape;
      }
    }
    return results;
  };
  return job;
}

}  // namespace

std::vector<Job> goal_jobs(const Question& question) {
  const StageSurvey& stage = question.stage;
  Question shared{question.plan, stage, {}, question.options};
  std::vector<Job> jobs;
  for (const std::size_t index : question.goals) {
    const StageSurvey::GoalEntry& goal = stage.goals[index];
    if (goal.deep || goal.forbidden || question.plan.checks_named) {
      jobs.push_back(job_about({question.plan, stage, {index}, question.options},
                               check_name(stage.name, goal.name), goal.deep, check_goals));
    } else {
      shared.goals.push_back(index);
    }
  }
  if (!shared.goals.empty()) {
    const std::string name = shared.goals.size() == 1 ? stage.goals[shared.goals[0]].name : "goals";
    jobs.insert(jobs.begin(), job_about(shared, check_name(stage.name, name), false, check_goals));
    for (const std::size_t index : shared.goals) {
      jobs.front().aliases.push_back(check_name(stage.name, stage.goals[index].name));
    }
  }
  return jobs;
}

Job dead_end_job(const Question& question) {
  const StageSurvey& stage = question.stage;
  return job_about(question, dead_end_check_name(stage.name, stage.goals[question.goals[0]].name),
                   true, check_dead_ends);
}

}  // namespace reach

std::vector<Job> plan_reach(const GamePlan& plan) {
  std::vector<Job> jobs;
  for (const StageSurvey& stage : plan.stages) {
    std::vector<std::size_t> goals(stage.goals.size());
    std::iota(goals.begin(), goals.end(), 0);
    std::ranges::transform(reach::goal_jobs({plan, stage, goals, {.sketches = true}}),
                           std::back_inserter(jobs), reach::with_best_tries);
    for (const std::size_t goal : goals) {
      if (stage.goals[goal].no_dead_ends) {
        jobs.push_back(reach::dead_end_job({plan, stage, {goal}}));
      }
    }
  }
  if (plan.all_stages) {
    const auto orphans = reach::orphaned_witnesses(plan.project, plan.game(), plan.stages);
    if (!orphans.empty()) {
      jobs.push_back(reach::orphans_job(plan, orphans));
    }
  }
  return jobs;
}

}  // namespace playproof
