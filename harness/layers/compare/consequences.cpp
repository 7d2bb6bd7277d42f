#include "layers/compare/consequences.hpp"

#include <set>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "layers/compare/plan.hpp"
#include "layers/reach/plan.hpp"
#include "platform/subprocess.hpp"
#include "platform/temporary_folder.hpp"
#include "platform/workers/worker.hpp"
#include "project/build/own_build.hpp"
#include "report/report.hpp"

namespace playproof::compare {
namespace {

using Verdicts = std::vector<CheckResult>;

/// A program's base has no runner of its own.
Verdicts verdicts_on_program(const BuildPair& builds, const Project& project,
                             const std::vector<std::string>& stages, const fs::path& out) {
  const GameEntry& entry = project.entry(builds.game.name);
  const GamePlan plan{project, entry, survey_stages(project, entry.game, stages), false, out};
  return run_jobs(project, plan_reach(plan), {.workers = builds.options.workers, .out = out});
}

/// Throws BadInput if the runner gives none.
Verdicts verdicts_of_runner(const BuildPair& builds, Subprocess gate,
                            const std::vector<std::string>& stages, const fs::path& out) {
  gate.words.insert(gate.words.end(),
                    {"verify", builds.game.name, "--layer", reach_layer, "--out", out, "--jobs",
                     std::to_string(builds.options.workers), "--quiet"});
  for (const std::string& stage : stages) {
    gate.words.push_back("--stage=" + stage);
  }
  // Each plays as it was built.
  gate.environment = {{fresh_runner_variable, gate.words.front()}};
  const WatchdogPause waiting;
  const SubprocessResult run = run_to_its_end(gate);
  if (run.status > 1) {
    throw BadInput(abbreviated(trimmed(run.err), 300));
  }
  return read_report(out).checks;
}

std::string subject_of(const CheckResult& check) {
  const auto* goal = check.facts.find<GoalFacts>();
  return goal != nullptr ? goal->goal : check.name.substr(check.name.find('/') + 1);
}

bool has_lost_route(const CheckResult& check) {
  const auto& goal = check.facts.as<GoalFacts>();
  return !goal.lost_route.empty() || goal.route_changed();
}

struct Judgement {
  Consequence kind;
  std::string words;
  /// Whose tape shows it.
  const CheckResult* witness;
};

std::optional<Judgement> judged_forbidden_goal(const CheckResult& before,
                                               const CheckResult& after) {
  const Verdict old = before.facts.as<GoalFacts>().verdict;
  const Verdict now = after.facts.as<GoalFacts>().verdict;
  const std::string goal = "the forbidden goal " + subject_of(after);
  if (old == now) {
    return std::nullopt;
  }
  if (now == Verdict::reached) {
    return {{Consequence::opened,
             goal + (old == Verdict::exhausted ? " can now be reached"
                                               : " is reached, which the base's search did not do"),
             &after}};
  }
  if (now == Verdict::undecided) {
    return {{Consequence::unsure, "whether " + goal + " can be reached is now undecided", &after}};
  }
  return {{Consequence::gained, goal + " is now out of reach", &before}};
}

std::optional<Judgement> judged_goal(const CheckResult& before, const CheckResult& after) {
  const Verdict old = before.facts.as<GoalFacts>().verdict;
  const Verdict now = after.facts.as<GoalFacts>().verdict;
  const std::string goal = subject_of(after);
  if (old == now) {
    if (now != Verdict::reached || !has_lost_route(after) || has_lost_route(before)) {
      return std::nullopt;
    }
    return {{Consequence::rerouted,
             fmt::format("the stored route to {} no longer works, but another was found", goal),
             &before}};
  }
  if (now == Verdict::exhausted) {
    return {{Consequence::lost,
             goal + (old == Verdict::reached ? " can no longer be reached"
                                             : " cannot be reached; in the base it was undecided"),
             old == Verdict::reached ? &before : &after}};
  }
  if (now == Verdict::reached) {
    return {{Consequence::gained, goal + " can now be reached", &after}};
  }
  return {
      {Consequence::unsure,
       has_lost_route(after) && old == Verdict::reached
           ? fmt::format("the stored route to {} no longer works, and no other that will do was "
                         "found",
                         goal)
           : fmt::format("whether {} can be reached is now undecided", goal),
       old == Verdict::reached ? &before : &after}};
}

/// Of a check that only one build has.
std::optional<Judgement> judged_alone(const CheckResult& check, bool is_new) {
  if (!is_new) {
    return {{Consequence::gone, subject_of(check) + " is no longer checked", &check}};
  }
  if (!blocks(check)) {
    return std::nullopt;
  }
  return {{Consequence::fails,
           fmt::format("{} is new, and does not pass: {}", subject_of(check), check.message),
           &check}};
}

std::optional<Judgement> judged_pair(const CheckResult* before, const CheckResult* after) {
  const auto* old = before->facts.find<GoalFacts>();
  const auto* now = after->facts.find<GoalFacts>();
  if (old != nullptr && now != nullptr && old->expected == now->expected &&
      before->facts.signature.empty() && after->facts.signature.empty()) {
    return now->expected == Verdict::exhausted ? judged_forbidden_goal(*before, *after)
                                               : judged_goal(*before, *after);
  }
  if (blocks(*before) == blocks(*after)) {
    return std::nullopt;
  }
  return blocks(*after)
             ? Judgement{Consequence::fails,
                         fmt::format("{} no longer passes: {}", subject_of(*after), after->message),
                         after}
             : Judgement{Consequence::gained, subject_of(*after) + " now passes", before};
}

const CheckResult* named(const Verdicts& all, const std::string& name) {
  const auto found = std::ranges::find(all, name, &CheckResult::name);
  return found == all.end() ? nullptr : &*found;
}

/// The gates' own reports do not last.
std::string kept_copy(const BuildPair& builds, const std::string& file, std::size_t number) {
  if (!fs::is_regular_file(file)) {
    return "";
  }
  const fs::path copy = builds.options.out / builds.game.name / compare_layer / "consequences" /
                        (std::to_string(number) + fs::path(file).extension().string());
  write_file(copy, read_file(file));
  return copy;
}

std::vector<Outcome> outcomes_between(const BuildPair& builds, const Verdicts& before,
                                      const Verdicts& after) {
  std::vector<Outcome> outcomes;
  std::set<std::string> names;
  for (const Verdicts* side : {&after, &before}) {
    for (const CheckResult& check : *side) {
      const CheckResult* old = named(before, check.name);
      const CheckResult* now = named(after, check.name);
      const auto found = old != nullptr && now != nullptr ? judged_pair(old, now)
                                                          : judged_alone(check, old == nullptr);
      if (!found || !names.insert(check.name).second) {
        continue;
      }
      const auto map = std::ranges::find(check.pictures, "map", &CheckResult::Picture::role);
      const std::size_t number = outcomes.size() + 1;
      outcomes.push_back(
          {.kind = found->kind,
           .stage = check.facts.stage,
           .subject = subject_of(check),
           .words = found->words,
           .before = old != nullptr ? old->message : "no such check",
           .after = now != nullptr ? now->message : "no such check",
           .tape = kept_copy(builds, found->witness->tape, number),
           .map = map == check.pictures.end() ? "" : kept_copy(builds, map->file, number)});
    }
  }
  // A goal says more than what lies on the way to it.
  std::ranges::stable_sort(outcomes, {}, [&](const Outcome& each) {
    const CheckResult* old = named(before, check_name(each.stage, each.subject));
    const auto* goal = old != nullptr ? old->facts.find<GoalFacts>() : nullptr;
    return std::pair(each.kind, goal != nullptr && !goal->on_the_way_to.empty());
  });
  return outcomes;
}

}  // namespace

void add_consequences(const BuildPair& builds, const std::vector<std::string>& stages,
                      GameComparison& comparison) {
  std::vector<std::string> judged;
  for (const StageSurvey& stage :
       stages.empty() ? std::vector<StageSurvey>() : survey_stages(builds.project, builds.game)) {
    if (!stage.goals.empty() && std::ranges::count(stages, stage.name) > 0 &&
        std::ranges::count(builds.before.stages, stage.name, &GameDescription::Stage::name) > 0) {
      judged.push_back(stage.name);
    }
  }
  if (judged.empty()) {
    comparison.not_judged = stages.empty() ? "" : "the stages that differ have no goals";
    return;
  }
  const Base& base = builds.base;
  const TemporaryFolder folder;
  const fs::path before = folder.path() / "before";
  const fs::path after = folder.path() / "after";
  try {
    comparison.outcomes =
        base.project
            ? outcomes_between(builds, verdicts_on_program(builds, *base.project, judged, before),
                               verdicts_on_program(builds, builds.project, judged, after))
            : outcomes_between(
                  builds, verdicts_of_runner(builds, {{base.program}, base.root}, judged, before),
                  verdicts_of_runner(builds,
                                     {{runner_program(), "--project", builds.project.root()}},
                                     judged, after));
    comparison.judged_stages = std::move(judged);
  } catch (const BadInput& error) {
    comparison.not_judged = fmt::format("a gate gave no verdicts: {}", error.what());
  }
}

}  // namespace playproof::compare
