#include "layers/structure/plan.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/tape/format.hpp"
#include "layers/structure/assets.hpp"
#include "layers/structure/files.hpp"
#include "project/jobs/replay.hpp"

namespace playproof {
namespace {

constexpr std::size_t most_findings_listed = 50;

std::string finding_line(const Findings::Finding& finding, std::optional<std::uint32_t> seed) {
  const std::string place = finding.place.file.empty() ? "" : to_string(finding.place) + ": ";
  return fmt::format("{}{}{}", seed ? fmt::format("seed {}: ", *seed) : "", place, finding.message);
}

/// What a rule found over all its seeds.
struct RuleOutcome {
  std::vector<std::string> lines;
  std::size_t count = 0;
  std::optional<std::uint32_t> first_seed;
};

RuleOutcome apply_rule(const BoundChecks::Rule& rule, TapeSetup setup) {
  const CrashTape crash_tape([&] { return format_setup(setup) + "start\n"; });
  RuleOutcome outcome;
  for (std::uint32_t index = 0; index < std::max(rule.seeds, 1U); ++index) {
    const std::optional<std::uint32_t> seed = rule.seeds > 0 ? std::optional(index) : std::nullopt;
    setup.seed = seed ? seed : setup.seed;
    heartbeat();
    Findings findings;
    rule.run(index, findings);
    for (const Findings::Finding& finding : findings.all()) {
      outcome.first_seed = outcome.count == 0 ? seed : outcome.first_seed;
      if (++outcome.count <= most_findings_listed) {
        outcome.lines.push_back(finding_line(finding, seed));
      }
    }
  }
  return outcome;
}

CheckResult check_rule(const GamePlan& plan, const StageSurvey& stage, std::size_t index,
                       const std::string& name) {
  const Session session(plan.project, stage.setup);
  const BoundChecks::Rule& rule = session.instance().checks().rules.at(index);
  const RuleOutcome outcome = apply_rule(rule, session.setup());
  if (outcome.count == 0) {
    return {.status = Status::passed,
            .message = rule.seeds > 0 ? fmt::format("{} seeds", rule.seeds) : ""};
  }
  const std::string more =
      outcome.count > 1 ? fmt::format(" (and {} more)", outcome.count - 1) : "";
  CheckResult result{.message = outcome.lines.front() + more,
                     .expected = fmt::format("the rule {} to hold", rule.name),
                     .happened = outcome.lines.front()};
  for (std::size_t i = 1; i < outcome.lines.size(); ++i) {
    result.details += outcome.lines[i] + "\n";
  }

  // No tape can break a rule, which plays nothing; this one opens what the rule looked at.
  TapeSetup setup = session.setup();
  setup.seed = outcome.first_seed ? outcome.first_seed : setup.seed;
  result.tape = (plan.folder(structure_layer) / (safe_file_name(name) + ".tape")).string();
  write_file(result.tape,
             format_comment(result.message) + format_setup(setup) + "start\nsnapshot\n");
  result.replay =
      rerun_command(plan.project, plan.game().name, structure_layer, name, stage.setup.stage_file);
  return result;
}

Job structure_job(const GamePlan& plan, const std::string& stage, const std::string& name,
                  std::function<CheckResult()> run) {
  return {.game = plan.game().name,
          .layer = structure_layer,
          .name = name,
          .stage = stage,
          .worker_group = "structure",
          .run = [run = std::move(run)] { return std::vector{run()}; },
          .retried_alone = true};
}

/// The survey has already tried it.
Job opening_job(const GamePlan& plan, const StageSurvey& stage) {
  const std::string name = check_name(stage.name, "opens");
  return structure_job(plan, stage.name, name, [&plan, &stage, name] {
    const fs::path tape = plan.folder(structure_layer) / (safe_file_name(name) + ".tape");
    if (stage.death) {
      return result_of(plan.project, *stage.death, tape);
    }
    CheckResult result{.status = Status::passed};
    const fs::path golden = plan.project.golden_folder(plan.game());
    if (plan.all_stages && &stage == &plan.stages.front() && plan.game().draws &&
        files_below(golden, ".tape").empty() && !plan.project.ignores(golden)) {
      add_notice(result,
                 fmt::format("nothing checks the game's pictures: {} has no scene", shown(golden)));
    }
    return result;
  });
}

}  // namespace

std::vector<Job> plan_structure(const GamePlan& plan) {
  std::vector<Job> jobs = plan.all_stages ? plan_asset_checks(plan) : std::vector<Job>();
  std::set<std::string> planned_once;
  for (const StageSurvey& stage : plan.stages) {
    if (!stage.death) {
      jobs.push_back(opening_job(plan, stage));
    }
    for (std::size_t index = 0; index < stage.rules.size(); ++index) {
      const StageSurvey::Rule& rule = stage.rules[index];
      if (!rule.every_stage && !planned_once.insert(rule.name).second) {
        continue;
      }
      const std::string about = rule.every_stage ? stage.name : "";
      const std::string name = check_name(about, rule.name);
      jobs.push_back(structure_job(plan, about, name, [&plan, &stage, index, name] {
        return check_rule(plan, stage, index, name);
      }));
    }
  }
  return jobs;
}

std::vector<Job> plan_unread(const GamePlan& plan) {
  std::vector<Job> jobs = plan_file_checks(plan);
  for (const StageSurvey& stage : plan.stages) {
    if (stage.death) {
      jobs.push_back(opening_job(plan, stage));
    }
  }
  return jobs;
}

}  // namespace playproof
