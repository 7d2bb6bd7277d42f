#pragma once

#include "layers/reach/question.hpp"
#include "layers/reach/slack.hpp"

namespace playproof::reach {

/// All that is known of one goal.
struct Answer {
  std::size_t goal = 0;
  /// False for a target that was only watched, to explain why another goal failed.
  bool asked = true;
  Verdict verdict = Verdict::undecided;
  /// To the goal, or else to the closest approach or the furthest progress.
  Route route;
  std::optional<double> closest;
  std::optional<Slack> slack;
  /// For a goal that asks for a human route and has none: what is wrong with `route`.
  std::optional<std::string> inhuman;

  /// The stored tape that reaches the goal, if one does.
  fs::path witness;
  /// Why each stored tape that does not, does not.
  std::vector<std::string> stale;
  /// The text and the route of the last of those that could be played.
  std::string stale_text;
  std::optional<Route> stale_route;
  /// A target on the way to another goal needs no witness of its own.
  std::string on_the_way_to;

  std::int64_t ticks_searched = 0;
  std::int64_t states = 0;
  int resolutions_closed = 0;
  std::string stopped_by;
  /// Why the search alone would have missed a goal that is reached.
  std::string hidden_by;
  /// What the game did wrong along `route`. There is then no verdict.
  std::optional<Failure> failure;
};

struct Answers {
  /// In the order of the game's goals.
  std::vector<Answer> all;
  Footprints footprints;
};

/// The first target that a goal may need and that was not got at; null if there is none.
const Answer* blamed_target(const BoundSearch& search, const Answers& answers);

/// Replays the goals' witnesses, and searches for those that are left. The goals must have the
/// session's seed. Routes that are found are shortened, loosened and confirmed. If snapshots
/// turn out to miss something, it does all that again by replay.
Answers inquire(Session& session, const Question& question, const FreshProcess* fresh);

}  // namespace playproof::reach
