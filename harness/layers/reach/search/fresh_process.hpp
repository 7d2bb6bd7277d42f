#pragma once

#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "core/session.hpp"
#include "platform/descriptor.hpp"

namespace playproof::reach {

/// For each step of a route from some tick on: the fields after it, and a byte for each goal that
/// says whether it is met, since a goal may read what no field shows.
using FieldTrail = std::vector<std::byte>;

/// Plays on along a route from its start, and returns the trail from `first_tick`.
FieldTrail trail_along(Session& session, const Route& route, std::int64_t first_tick);

/// A fork that waits, untouched by whatever this process goes on to play. Each route is played in a
/// fork of that, from the game's own `init`, so nothing that an earlier play left can be there.
class FreshProcess {
 public:
  struct Replay {
    FieldTrail trail;
    /// How the game came to an end, if it did.
    std::string death;
  };

  FreshProcess(const Library& library, double hang_seconds);
  FreshProcess(const FreshProcess&) = delete;
  FreshProcess& operator=(const FreshProcess&) = delete;
  ~FreshProcess();

  /// Throws MachineLacks if it could not be played.
  Replay play(const TapeSetup& setup, const Route& route, std::int64_t first_tick) const;

 private:
  Pipe requests_ = open_pipe();
  Pipe replies_ = open_pipe();
  pid_t process_;
};

}  // namespace playproof::reach
