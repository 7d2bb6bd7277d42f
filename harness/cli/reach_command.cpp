#include <fmt/core.h>

#include "playproof/words.hpp"

#include "cli/amounts.hpp"
#include "cli/commands.hpp"
#include "core/stages.hpp"
#include "explore/probes/finding.hpp"
#include "gate/console.hpp"
#include "layers/reach/plan.hpp"
#include "platform/json.hpp"
#include "platform/log.hpp"
#include "project/own_files.hpp"
#include "project/programs/programs.hpp"

namespace playproof {
namespace {

struct ReachFlags {
  std::string game;
  std::vector<std::string> stages;
  std::vector<std::string> goals;
  reach::Options options;
  bool deep = false;
  bool dead_ends = false;
  std::string budget;
  std::string out;
  std::optional<std::int64_t> jobs;
};

reach::Options reach_options(const ReachFlags& flags) {
  reach::Options options = flags.options;
  // A witness would answer before any search did.
  options.fresh = options.fresh || options.no_hints;
  if (options.save && !options.only.empty()) {
    throw BadInput("--save cannot go with --only: a witness is for a goal as the game declares it");
  }
  if (!flags.budget.empty()) {
    options.budget_seconds = parse_time("--budget", flags.budget);
    if (!options.budget_seconds) {
      options.budget_ticks = parse_ticks("--budget", flags.budget);
    }
  }
  return options;
}

/// Throws BadInput for a stage that cannot be played, and for actors that the game does not have.
void check_can_start(const Project& project, const StageSurvey& stage,
                     const reach::Options& options) {
  if (options.save && stage.setup.stage_text) {
    throw BadInput({.file = stage.setup.stage_file},
                   "--save keeps witnesses only for the project's own stages");
  }
  const auto try_start = [&] {
    Session session(project, stage.setup);
    session.start();
    return reach::ActorSet(session.instance().search(), options.only)
        .names(session.instance().search());
  };
  const std::optional<Death> death = run_isolated(try_start, project.settings().hang_seconds).death;
  if (death) {
    rethrow_refusal(*death);
  }
  if (stage.death) {
    throw BadInput(fmt::format("opening stage {}, the game {}", stage.name, stage.death->cause));
  }
}

void check_goals_exist(const GamePlan& plan, const ReachFlags& flags) {
  std::vector<std::string> known;
  for (const StageSurvey& stage : plan.stages) {
    std::ranges::copy(names_of(stage.goals), std::back_inserter(known));
  }
  if (known.empty()) {
    throw BadInput(fmt::format("{} declares no goals", plan.game().name));
  }
  for (const std::string& goal : flags.goals) {
    if (std::ranges::none_of(known, [&](const auto& name) { return same_name(name, goal); })) {
      throw BadInput(unknown_name("goal", goal, known));
    }
  }
}

std::vector<std::size_t> chosen_goals(const StageSurvey& stage, const ReachFlags& flags) {
  std::vector<std::size_t> chosen;
  for (std::size_t index = 0; index < stage.goals.size(); ++index) {
    const StageSurvey::GoalEntry& goal = stage.goals[index];
    const auto is_it = [&](const std::string& name) { return same_name(name, goal.name); };
    if (flags.goals.empty() ? flags.deep || !goal.deep : std::ranges::any_of(flags.goals, is_it)) {
      chosen.push_back(index);
    }
  }
  return chosen;
}

/// Those that the game wants free of dead ends, or else the last required one.
std::vector<std::size_t> goals_to_hunt(const StageSurvey& stage, std::vector<std::size_t> goals) {
  std::erase_if(goals, [&](std::size_t goal) { return stage.goals[goal].forbidden; });
  const auto is_marked = [&](std::size_t goal) { return stage.goals[goal].no_dead_ends; };
  if (std::ranges::any_of(goals, is_marked)) {
    std::erase_if(goals, std::not_fn(is_marked));
  } else if (!goals.empty()) {
    goals.erase(goals.begin(), goals.end() - 1);
  }
  return goals;
}

std::vector<Job> reach_jobs(const GamePlan& plan, const ReachFlags& flags) {
  reach::Options options = reach_options(flags);
  std::vector<Job> jobs;
  for (const StageSurvey& stage : plan.stages) {
    check_can_start(plan.project, stage, options);
    const std::vector<std::size_t> goals = chosen_goals(stage, flags);
    options.always_draw = !flags.stages.empty() || plan.stages.size() == 1;
    std::ranges::move(reach::goal_jobs({plan, stage, goals, options}), std::back_inserter(jobs));
    for (const std::size_t goal : goals_to_hunt(stage, goals)) {
      if (flags.dead_ends) {
        jobs.push_back(reach::dead_end_job({plan, stage, {goal}, options}));
      }
    }
  }
  check_goals_exist(plan, flags);
  if (jobs.empty()) {
    throw BadInput("every goal here is deep; add --deep, or name one with --goal");
  }
  return jobs;
}

Json goal_json(const CheckResult& result, const GoalFacts& goal) {
  return {{"stage", result.facts.stage},
          {"name", goal.goal},
          {"verdict", name_of(goal.verdict)},
          {"expected", name_of(goal.expected)},
          {"ticks_searched", goal.ticks_searched},
          {"tape", text_or_null(result.tape)},
          {"message", result.message},
          {"slack", text_or_null(goal.slack)},
          {"picture", text_or_null(result.pictures.empty() ? "" : result.pictures.front().file)}};
}

std::string reach_json(std::span<const CheckResult> results) {
  const auto none = Json::array();
  Json json{{"goals", none}, {"dead_ends", none}, {"dead_end_hunts", none}};
  for (const CheckResult& result : results) {
    if (const auto* goal = result.facts.find<GoalFacts>()) {
      json["goals"].push_back(goal_json(result, *goal));
    } else if (result.status == Status::failed) {
      json["dead_ends"].push_back(
          {{"stage", result.facts.stage}, {"tape", result.tape}, {"message", result.message}});
    } else {
      json["dead_end_hunts"].push_back({{"stage", result.facts.stage},
                                        {"complete", result.status == Status::passed},
                                        {"message", result.message}});
    }
  }
  return json_text(json);
}

std::string reach_text(const CheckResult& result) {
  const auto* found = result.facts.find<GoalFacts>();
  const GoalFacts goal = found != nullptr ? *found : GoalFacts();
  std::string text = fmt::format("{} {:<9} {}: {}\n", blocks(result) ? "FAIL" : "ok  ",
                                 found == nullptr ? "dead ends" : name_of(goal.verdict),
                                 result.name, result.message);
  const auto add = [&](std::string_view label, const std::string& value) {
    text += value.empty() ? "" : fmt::format("       {:<8}{}\n", label, value);
  };
  const std::int64_t ticks = ticks_searched_in(result.facts);
  add("search", ticks == 0 ? "" : fmt::format("{} ticks", ticks));
  add("slack", goal.slack);
  add("tape", result.tape.empty() ? goal.closest_tape : shown(result.tape));
  add("picture", result.pictures.empty() ? goal.no_picture : shown(result.pictures.front().file));
  add("note", result.facts.notice);
  return text + (result.details.empty() ? "" : result.details + "\n");
}

/// A job that died has given no verdicts, so each of its goals is undecided.
void name_the_undecided(const std::vector<Job>& jobs, std::vector<CheckResult>& results) {
  for (CheckResult& result : results) {
    const auto job = std::ranges::find(jobs, result.name, &Job::name);
    if (std::holds_alternative<std::monostate>(result.facts.own) && job != jobs.end()) {
      result.facts.stage = job->stage;
      result.facts.own = GoalFacts{.goal = result.name.substr(result.name.rfind('/') + 1)};
    }
  }
}

ExitStatus run_reach(Invocation& invocation, const ReachFlags& flags) {
  const Project& project =
      flags.options.save ? invocation.project_to_change() : invocation.project();
  const GameEntry& entry = project.entry(flags.game);
  if (flags.dead_ends) {
    refuse_program(entry.game, "--dead-ends", "no search of it is exhaustive");
  }
  const fs::path out =
      flags.out.empty() ? project.out_folder() / "search" : fs::absolute(flags.out);
  const GamePlan plan{project, entry, survey_stages(project, entry.game, flags.stages),
                      flags.stages.empty(), out.lexically_normal()};
  const OutputFolder evidence(plan.out, resembles_output,
                              {fs::path(entry.game.name) / reach_layer});
  const std::vector<Job> jobs = reach_jobs(plan, flags);
  prepare_search(project, entry.game);
  std::vector<CheckResult> results;
  {
    Progress progress;
    double ended = 0;
    const auto advance = [&](std::span<const CheckResult> some) {
      progress.advance(++ended / static_cast<double>(jobs.size()), some.back().name);
    };
    const auto workers = static_cast<int>(flags.jobs.value_or(processor_count()));
    results = run_jobs(project, jobs, {workers, plan.out, advance});
  }
  name_the_undecided(jobs, results);
  std::string text;
  std::ranges::for_each(results, [&](const CheckResult& result) { text += reach_text(result); });
  print_result(invocation.json ? reach_json(results) : text);
  return std::ranges::any_of(results, blocks) ? ExitStatus::failed : ExitStatus::held;
}

}  // namespace

void add_reach_command(Subcommand& program) {
  const auto flags = std::make_shared<ReachFlags>();
  Subcommand command = program.add_subcommand("reach", "Search for a game's goals, in depth");
  command.required("game", flags->game, "The game to search");
  command.repeated("--stage", flags->stages, "A stage or stage file (default: all of the game's)");
  command.list("--goal", flags->goals, "Only these goals (default: all that are not deep)");
  command.list("--only", flags->options.only, "Only these actors may be in control");
  command.flag("--fresh", flags->options.fresh, "Ignore stored witnesses");
  command.flag("--no-hints", flags->options.no_hints, "Ignore witnesses and every hint but lost");
  command.flag("--deep", flags->deep, "Also the deep goals");
  command.flag("--dead-ends", flags->dead_ends, "Also hunt for states from which the goal is lost");
  command.text("--budget", flags->budget, "For each search: ticks (50M), or a time (30s)");
  command.flag("--save", flags->options.save, "Store the routes found as witnesses");
  command.text("--out", flags->out,
               "The folder for tapes and pictures (default: paths.out/search)");
  command.number("-j,--jobs", flags->jobs, 1, 1024,
                 "How many workers (default: one for each processor)");
  command.action([flags](Invocation& invocation) { return run_reach(invocation, *flags); });
}

}  // namespace playproof
