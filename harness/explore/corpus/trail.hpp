#pragma once

#include <span>
#include <string>

#include "core/tape/format.hpp"

namespace playproof {

inline constexpr std::string_view start_opening = "start\n";

/// A tape in the two parts that a monkey tells apart: an opening that it leaves alone, and the
/// plain input after it, which it may cut, vary and extend.
struct Trail {
  TapeSetup setup;
  /// Commands, such as `start` and cheats. Empty for the game as it launches.
  std::string opening;
  Route route;
};

/// Lines that only watch, such as `expect` and `shot`, are dropped from the route.
Trail trail_of(const Tape& tape, int ticks_per_second);

std::string text_of(const Trail& trail, std::span<const Checkpoint> checkpoints = {});

}  // namespace playproof
