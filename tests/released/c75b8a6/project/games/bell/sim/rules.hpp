#pragma once

#include "playproof/describe.hpp"
#include "playproof/input.hpp"

namespace bell {

namespace pp = playproof;

struct World {};

struct State {
  int rings = 0;
  int best = 0;
  bool paused = false;
};
PLAYPROOF_FIELDS(State, rings, best, paused)

void ring(const World& world, State& state, const pp::Input& input);

}  // namespace bell
