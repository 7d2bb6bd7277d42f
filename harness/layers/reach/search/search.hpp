#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/session.hpp"
#include "layers/reach/referee.hpp"
#include "layers/reach/search/footprints.hpp"
#include "project/jobs/facts.hpp"

namespace playproof {
class Abstraction;
struct KnownCells;
}  // namespace playproof

namespace playproof::reach {

class FreshProcess;

struct Limits {
  std::int64_t ticks = 0;
  std::size_t memory_bytes = 0;
  std::optional<std::chrono::steady_clock::time_point> deadline;

  bool out_of_time() const { return deadline && std::chrono::steady_clock::now() >= *deadline; }
};

struct SearchRequest {
  /// Indices into the game's goals. The first one's `lost` and `progress` hold for all.
  std::vector<std::size_t> goals;
  /// Goals that are noted if they are met on the way, but keep no search going.
  std::vector<std::size_t> watched;
  ActorSet actors;
  /// The search sets out from the end of this route.
  Route from;
  /// Routes that once worked. The search also sets out from every part of each.
  std::vector<Route> leads;
  /// The goals are expected to be out of reach, so order the search for running dry soon.
  bool expect_exhaustion = false;
  Limits limits;
  /// 0 for the game's own resolution.
  int first_fineness = 0;
  /// As for Exhaustive, which then plays alone. A search that comes to a cell that is known to be
  /// winnable ends `reached`, with a route that goes only so far.
  Abstraction* abstraction = nullptr;
  KnownCells* known = nullptr;
  /// If any are named, only these strategies play, and no goal is ever `exhausted`.
  std::vector<std::string_view> strategies;
  /// False leaves out every hint, and keeps only the goals and `lost`.
  bool hinted = true;
  /// For a foreign game, whose saved states are tested there before any goal is given up.
  const FreshProcess* fresh = nullptr;
  std::uint32_t seed = 1;
  int shortest_move_ticks = 1;
  /// The signatures of a program's crashes that the search plays on past.
  std::vector<std::string> known_failures;
};

/// What became of one goal.
struct Finding {
  std::size_t goal = 0;
  Verdict verdict = Verdict::undecided;
  /// To the goal, or else to the closest approach or the furthest progress.
  Route route;
  std::optional<double> closest;
  /// How many ticks had been searched when the verdict came.
  std::int64_t ticks = 0;
  /// For a goal that only the challenge reached: what hid the way from the search.
  std::string hidden_by;
};

/// A route whose replay from the start gives another state than the search had there.
struct Unfaithful {
  Route route;
  /// Such as "x is 3, where the search had 4".
  std::string difference;
  /// No difference was seen, but the game did this, which no snapshot holds.
  std::string escape;
};

struct SearchOutcome {
  /// The request's goals, then those that it watched.
  std::vector<Finding> findings;
  std::int64_t ticks = 0;
  std::int64_t states = 0;
  /// How many resolutions ran dry.
  int resolutions_closed = 0;
  /// Such as "the budget of 5000 ticks ran out"; empty unless a goal is undecided.
  std::string stopped_by;
  /// Save and load miss something, so no `exhausted` can be trusted.
  std::optional<Unfaithful> unfaithful;
  /// A program has crashed or hung, which has ended the search.
  std::optional<Failure> failure;
  Route failing_route;
  Footprints footprints;
};

/// Searches from the session's `start`, and challenges the result before it says `exhausted`.
/// A route that it finds is yet to be confirmed.
SearchOutcome search(Session& session, const SearchRequest& request);

}  // namespace playproof::reach
