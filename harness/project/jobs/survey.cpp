#include "project/jobs/survey.hpp"

#include <algorithm>

#include "playproof/detail/program_view.hpp"
#include "playproof/words.hpp"

#include "core/session.hpp"
#include "core/stages.hpp"
#include "core/tape/format.hpp"
#include "platform/codec.hpp"

namespace playproof {
namespace {

std::string declarations_of(const Project& project, const TapeSetup& setup) {
  const CrashTape crash_tape([&] { return format_setup(setup); });
  Session session(project, setup);
  if (const ProgramView* program = session.instance().program()) {
    program->check_start();
    // A stage whose opening fails does not open.
    session.start();
  }
  const BoundChecks& checks = session.instance().checks();
  StageSurvey stage{.sometimes = names_of(checks.sometimes)};
  for (const BoundChecks::Rule& rule : checks.rules) {
    stage.rules.push_back({rule.name, rule.every_stage});
  }
  for (const BoundSearch::BoundGoal& bound : session.instance().search().goals) {
    const Goal& goal = bound.goal;
    // A program must reach its goals from its launch, by way of its stages or not.
    if (!session.game().is_program || setup.stage.empty()) {
      stage.goals.push_back({goal.name, goal.deep, goal.forbidden, goal.no_dead_ends});
    }
  }
  for (const BoundChecks::Cheat& cheat : checks.cheats) {
    stage.cheats.push_back({cheat.name, cheat.arguments});
  }
  return encode(stage.rules, stage.goals, stage.sometimes, stage.cheats,
                session.instance().way_of_keeping());
}

fs::path file_of_stage(std::span<const StageSource> own_files, const TapeSetup& setup) {
  const auto own = std::ranges::find(own_files, setup.stage, &StageSource::name);
  const std::string file =
      setup.stage_text || own == own_files.end() ? setup.stage_file : own->file;
  return file.empty() ? fs::path() : fs::absolute(file).lexically_normal();
}

}  // namespace

std::vector<StageSurvey> survey_stages(const Project& project, const Game& game,
                                       std::span<const std::string> names_or_files) {
  const std::vector<std::string> own = stage_names(project, game);
  const std::vector<StageSource>& own_files = project.stage_files(game);
  std::vector<StageSurvey> stages;
  std::vector<Task> tasks;
  for (const std::string& wanted : names_or_files.empty() ? own : names_or_files) {
    const TapeSetup setup = setup_for(project, game, wanted);
    stages.push_back({.name = setup.stage.empty() ? std::string(default_stage_name) : setup.stage,
                      .file = file_of_stage(own_files, setup),
                      .setup = setup});
    tasks.push_back({[&project, setup] { return declarations_of(project, setup); }, "survey"});
  }
  run_tasks(tasks, {.hang_seconds = project.settings().hang_seconds},
            [&](std::size_t index, TaskOutcome outcome) {
              StageSurvey& stage = stages[index];
              stage.death = std::move(outcome.death);
              if (!stage.death) {
                decode_into(outcome.answer, stage.rules, stage.goals, stage.sometimes, stage.cheats,
                            stage.way_of_keeping);
              }
            });
  return stages;
}

}  // namespace playproof
