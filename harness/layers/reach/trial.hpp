#pragma once

#include <optional>
#include <vector>

#include "core/session.hpp"
#include "explore/run/minimise.hpp"
#include "layers/reach/referee.hpp"

namespace playproof::reach {

/// Plays variants of one route to one goal, each from the last moment that it shares with that
/// route. No invariant is checked.
class Trial {
 public:
  Trial(Session& session, Referee referee) : session_(&session), referee_(referee) {}

  /// The tick at which `variant` reaches the goal, if it does. Its events before `same_until` must
  /// be those of `route()`. What it holds at its end is held for `grace_ticks` more.
  std::optional<std::int64_t> play(const Route& variant, std::int64_t same_until = 0,
                                   std::int64_t grace_ticks = 0);
  /// The same; and if it reaches the goal, the variant up to that tick becomes `route()`.
  bool adopt(Route variant, std::int64_t same_until = 0, std::int64_t grace_ticks = 0);

  const Route& route() const { return route_; }
  std::int64_t ticks_played() const { return ticks_played_; }
  int ticks_per_second() const { return session_->game().ticks_per_second; }

 private:
  void rewind(std::int64_t tick);

  Session* session_;
  Referee referee_;
  Route route_;
  /// Evenly spaced along `route_`, each from before its tick's events.
  std::vector<Session::Bookmark> marks_;
  std::int64_t ticks_played_ = 0;
};

/// Takes the detours and idle time out of the trial's route.
void shorten(Trial& trial, std::int64_t budget_ticks);

}  // namespace playproof::reach
