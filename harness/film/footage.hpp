#pragma once

#include <optional>
#include <string>
#include <vector>

#include "project/project.hpp"

namespace playproof::film {

/// What to film of a tape. A base is sent this too.
struct Order {
  std::string file;
  std::string tape;
  /// The moment that matters is when this line is done; for 0, when the tape is.
  int line = 0;
  /// Or when it first comes to this tick.
  std::optional<std::int64_t> tick;
  int seconds_before = 0;
  int seconds_after = 0;
  /// Fields that the trace must have.
  std::vector<std::string> paths;
  /// How long it may take. Frames that it has no time to draw are repeated.
  double seconds = 0;
};
PLAYPROOF_FIELDS(Order, file, tape, line, tick, seconds_before, seconds_after, paths, seconds)

struct Footage {
  /// WebM; empty for a game that draws nothing.
  std::string video;
  /// JSON; empty if the tape could not be played.
  std::string trace;
  /// Why one of them is missing.
  std::string trouble;
};
PLAYPROOF_FIELDS(Footage, video, trace, trouble)

/// Plays in workers, and throws nothing for a game's or a tape's fault.
Footage footage_of(const Project& project, const Order& order);

}  // namespace playproof::film
