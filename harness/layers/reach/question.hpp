#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "layers/reach/search/fresh_process.hpp"
#include "layers/reach/search/search.hpp"
#include "project/jobs/job.hpp"

namespace playproof::reach {

/// How goals are to be decided. The gate takes the defaults.
struct Options {
  /// If any are named, they take the place of each goal's own actors.
  std::vector<std::string> only;
  /// Ignore stored witnesses.
  bool fresh = false;
  /// Ignore every hint.
  bool no_hints = false;
  /// Store the routes that are found.
  bool save = false;
  /// Draw the stage even if every verdict is as expected.
  bool always_draw = false;
  /// Sketch the routes that pass, for a report's page.
  bool sketches = false;
  /// For each search. A time takes the place of the project's budget of ticks.
  std::optional<std::int64_t> budget_ticks;
  std::optional<double> budget_seconds;
};

/// Some goals of one stage, to be decided together.
struct Question {
  const GamePlan& plan;
  const StageSurvey& stage;
  /// Indices into the stage's goals.
  std::vector<std::size_t> goals;
  Options options;

  /// False for a stage file from outside the project, which has no witnesses.
  bool about_own_stage() const { return !stage.setup.stage_text; }
  ActorSet actors_for(const BoundSearch& search, std::size_t goal) const;
  /// For a search that begins now.
  Limits limits_for(const Goal& goal) const;
  /// For a search of a foreign game, or else null. Make it before any game is played.
  std::unique_ptr<FreshProcess> fresh_process() const;
  /// The input of every witness and regression that starts a stage of this name with no cheat.
  std::vector<std::pair<fs::path, Route>> stored_routes() const;
  /// Ways in that a person has shown: for a program all its tapes, and otherwise its guides.
  std::vector<Route> guides() const;

  /// A file of the report, such as "night-01/clear.tape".
  fs::path evidence_file(std::string_view name) const;
  /// The `reach` command that asks about one goal again, with `flag` if there is one.
  std::string command_for(const std::string& goal, const std::string& flag = "") const;
};

}  // namespace playproof::reach
