#pragma once

#include "layers/reach/search/search.hpp"

namespace playproof::reach {

/// A reachable state from which a fresh search for the goal ends `exhausted`.
struct DeadEnd {
  Route route;
  /// The last tick of the route from which the goal was still found.
  std::int64_t last_chance = 0;
};

struct DeadEndHunt {
  std::vector<DeadEnd> found;
  /// The states that were mapped, and how many of them are known to lead to the goal or not to.
  std::int64_t states = 0;
  std::int64_t settled = 0;
  std::int64_t ticks = 0;
  /// Why some states were not mapped or not settled; empty if all were.
  std::string stopped_by;
  /// Saved states miss something, so nothing above can be trusted.
  std::optional<Unfaithful> unfaithful;
};

/// Maps the states that can be reached and which leads to which, then searches afresh from each
/// one that the map does not show to be safe. It stops at `most` dead ends. Of the request, it uses
/// the first goal, the actors, the limits and the fresh process.
DeadEndHunt hunt_dead_ends(Session& session, const SearchRequest& request, std::size_t most);

}  // namespace playproof::reach
