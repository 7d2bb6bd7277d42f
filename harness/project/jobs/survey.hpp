#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/workers/worker.hpp"
#include "project/project.hpp"

namespace playproof {

/// What a game declares on one stage. A worker finds it out, so that planning runs no game code.
struct StageSurvey {
  struct Rule {
    std::string name;
    bool every_stage = true;
  };
  struct GoalEntry {
    std::string name;
    bool deep = false;
    bool forbidden = false;
    bool no_dead_ends = false;
  };
  struct Cheat {
    std::string name;
    std::string arguments;
  };

  std::string name;
  /// Empty for a stage that is built into the game.
  fs::path file;
  /// Opens this stage.
  TapeSetup setup;
  /// Why the stage could not be opened; the lists are then empty.
  std::optional<Death> death;
  std::vector<Rule> rules;
  std::vector<GoalEntry> goals;
  std::vector<std::string> sometimes;
  std::vector<Cheat> cheats;
  /// As for Instance.
  std::string way_of_keeping;
};
PLAYPROOF_FIELDS(StageSurvey::Rule, name, every_stage)
PLAYPROOF_FIELDS(StageSurvey::GoalEntry, name, deep, forbidden, no_dead_ends)
PLAYPROOF_FIELDS(StageSurvey::Cheat, name, arguments)

/// Surveys the stages with these names or files; with none given, all of the game's own.
std::vector<StageSurvey> survey_stages(const Project& project, const Game& game,
                                       std::span<const std::string> names_or_files = {});

}  // namespace playproof
