#pragma once

#include <set>
#include <string>

#include "project/jobs/job.hpp"

namespace playproof {

/// How much of a game's play a change may have touched. A game may read any file, so one counts
/// unless it is known to be for something else.
struct Touched {
  /// A file on which the play of every stage may depend; empty if there is none.
  fs::path whole_game_by;
  std::set<std::string> stages;
};

Touched touched_by_change(const GamePlan& plan);

}  // namespace playproof
