#include "layers/reach/fall_back.hpp"

#include <fmt/core.h>

#include "playproof/detail/rewinding.hpp"

namespace playproof::reach {

bool fall_back(Session& session, const Unfaithful& replay) {
  detail::Rewinding* game = session.instance().rewinding();
  if (game == nullptr || !game->uses_snapshots()) {
    return false;
  }
  const std::string reason =
      replay.escape.empty()
          ? fmt::format("snapshots miss some of its state: {} ticks into a replay from init, {}{}",
                        replay.route.ticks, replay.difference, unsaved_things_clause(session))
          : fmt::format("it {}, which no snapshot holds", replay.escape);
  game->fall_back(reason);
  session.start();
  return true;
}

void tell_of_replay(const Session& session, CheckResult& result) {
  constexpr std::string_view opening = "by replay from the start: ";
  const std::string way = session.instance().way_of_keeping();
  if (!way.starts_with(opening) || ticks_searched_in(result.facts) == 0) {
    return;
  }
  result.message += "; the game went back by replay, as " + way.substr(opening.size());
}

Failure unfaithful_saves(const Session& session, const Unfaithful& replay) {
  const bool replays = session.instance().saved_size() == 0;
  return {std::string(unfaithful_signature),
          "a replay from the start to give the state that the search had",
          fmt::format("{}, so {} some of the game's state{}", replay.difference,
                      replays ? "init does not put back" : "save and load miss",
                      unsaved_things_clause(session)),
          replay.route.ticks};
}

}  // namespace playproof::reach
