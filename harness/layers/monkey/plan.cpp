#include "layers/monkey/plan.hpp"

#include "explore/run/lanes.hpp"
#include "layers/monkey/campaign.hpp"
#include "layers/monkey/finding.hpp"
#include "layers/monkey/results.hpp"
#include "project/jobs/replay.hpp"

namespace playproof {
namespace {

std::vector<CheckResult> fuzz(const GamePlan& plan, bool deep) {
  const Budgets& budgets = plan.project.settings().budgets_of(plan.game().name);
  const Campaign campaign{
      .lanes = lanes_for(plan, static_cast<std::uint32_t>(budgets.monkey_seed), 1),
      .ticks = budgets.monkey_ticks,
      .stops_at_finding = plan.verdict_only && plan.project.settings().known.empty(),
      .shares_worker = true};
  const std::vector<LaneState> states = run_campaign(plan.project, campaign);
  if (is_settled(campaign, states)) {
    const auto finder = std::ranges::find_if(
        states, [](const LaneState& state) { return !state.sightings.empty(); });
    CheckResult result = failed_check(finder->sightings.front().failure);
    result.name = fmt::format("{}/{}", campaign_check_name, result.facts.signature);
    return {result};
  }
  return campaign_results(plan, campaign.lanes, states, {.deep = deep});
}

}  // namespace

std::vector<Job> plan_monkey(const GamePlan& plan) {
  const fs::path corpus = plan.project.corpus_folder(plan.game());
  std::vector<Job> jobs;
  const auto open =
      std::ranges::find_if(plan.stages, [](const auto& stage) { return !stage.death; });
  if (open != plan.stages.end()) {
    jobs.push_back({.game = plan.game().name,
                    .layer = monkey_layer,
                    .name = std::string(campaign_check_name),
                    .stage = plan.all_stages ? "" : open->name,
                    .run = [&plan] { return fuzz(plan, false); },
                    .aliases = {built_in_checks.begin(), built_in_checks.end()},
                    .reads = {plan.stage_files(),
                              {plan.project.witnesses_folder(plan.game()), ".tape"},
                              {corpus, ".tape"}},
                    .deep_parts = deep_oracles_of(plan.project, plan.game()),
                    .run_deep = [&plan] { return fuzz(plan, true); }});
  }

  for (const fs::path& file : files_below(corpus, ".tape")) {
    const fs::path name = "corpus" / file.lexically_relative(corpus).replace_extension();
    const fs::path folder = plan.folder(monkey_layer) / portable_path(name.parent_path().string());
    jobs.push_back(
        {.game = plan.game().name,
         .layer = monkey_layer,
         .name = name,
         .worker_group = "corpus",
         .run = [&plan, file,
                 folder] { return std::vector{check_regression(plan.project, file, folder)}; },
         .reads = {plan.stage_files(), {file}}});
  }
  return jobs;
}

}  // namespace playproof
