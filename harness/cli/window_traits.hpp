#pragma once

#include <fmt/core.h>

#include "core/play/pacing.hpp"
#include "layers/compare/description.hpp"

namespace playproof {

/// How fast the window runs a game on slow and fast machines, which no tape shows.
inline std::vector<compare::Trait> window_traits(const Game& game) {
  std::string speeds;
  for (const int frames : {5, 15, 30, 144}) {
    StepClock clock(game.ticks_per_second);
    int steps = 0;
    for (int frame = 0; frame < frames; ++frame) {
      steps += clock.steps_due(1.0 / frames);
    }
    speeds += fmt::format("{}{}% at {} frames a second", speeds.empty() ? "" : ", ",
                          100 * steps / game.ticks_per_second, frames);
  }
  return {{"speed in a window", speeds}};
}

}  // namespace playproof
