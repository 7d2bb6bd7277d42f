#include "runner/survey.hpp"

#include "runner/session.hpp"
#include "runner/stages.hpp"
#include "runner/wire.hpp"
#include "tape/format.hpp"

namespace playproof {
namespace {

std::string flagged(const std::string& name, bool flag) {
  return (flag ? "1" : "0") + name;
}

template <class Entry>
Entry unflagged(const std::string& item) {
  return {item.substr(1), item.front() == '1'};
}

std::string declarations_of(const Project& project, const TapeSetup& setup) {
  const CrashTape crash_tape([&] { return format_setup(setup); });
  const Session session(project, setup);
  const BoundChecks& checks = session.instance().checks();
  return pack({
      pack_each(checks.rules,
                [](const auto& rule) { return flagged(rule.name, rule.every_stage); }),
      pack_each(session.instance().search().goals,
                [](const auto& bound) {
                  const Goal& goal = bound.goal;
                  return flagged(flagged(flagged(goal.name, goal.no_dead_ends), goal.forbidden),
                                 goal.deep);
                }),
      pack_each(checks.sometimes, [](const auto& sometimes) { return sometimes.name; }),
      pack_each(checks.cheats,
                [](const auto& cheat) {
                  return pack({cheat.name, cheat.arguments});
                }),
  });
}

void read_declarations(std::string_view answer, StageSurvey& stage) {
  const std::vector<std::string> lists = unpack(answer);
  stage.rules = unpack_each(lists[0], unflagged<StageSurvey::Rule>);
  stage.goals = unpack_each(lists[1], [](const std::string& item) {
    return StageSurvey::GoalEntry{item.substr(3), item[0] == '1', item[1] == '1', item[2] == '1'};
  });
  stage.sometimes = unpack(lists[2]);
  stage.cheats = unpack_each(lists[3], [](const std::string& item) {
    const std::vector<std::string> words = unpack(item);
    return StageSurvey::Cheat{words[0], words[1]};
  });
}

}  // namespace

std::vector<StageSurvey> survey_stages(const Project& project, const Game& game,
                                       std::span<const std::string> names_or_files) {
  const std::vector<std::string> own = stage_names(project, game);
  std::vector<StageSurvey> stages;
  std::vector<Task> tasks;
  for (const std::string& wanted : names_or_files.empty() ? own : names_or_files) {
    const TapeSetup setup = setup_for(project, game, wanted);
    stages.push_back({.name = setup.stage.empty() ? std::string(default_stage_name) : setup.stage,
                      .setup = setup});
    tasks.push_back({[&project, setup] { return declarations_of(project, setup); }, "survey"});
  }
  run_tasks(tasks, {.hang_seconds = project.settings().hang_seconds},
            [&](std::size_t index, TaskOutcome outcome) {
              stages[index].death = std::move(outcome.death);
              if (!stages[index].death) {
                read_declarations(outcome.answer, stages[index]);
              }
            });
  return stages;
}

}  // namespace playproof
