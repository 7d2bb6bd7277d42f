#pragma once

#include "playproof/describe.hpp"
#include "playproof/input.hpp"
#include "playproof/list.hpp"
#include "playproof/rng.hpp"

namespace lift {

namespace pp = playproof;

struct Tuning {
  double speed = 0.5;
};
PLAYPROOF_FIELDS(Tuning, speed)

struct World {
  Tuning tuning;
  double roof = 0;
};

PLAYPROOF_ENUM(Mode, riding, arrived)

struct State {
  Mode state = Mode::riding;
  int score = 0;
  double height = 0;
  pp::Rng rng;
  pp::List<pp::Vec2, 2> stops;
};
PLAYPROOF_FIELDS(State, state, score, height, rng, stops)

void ride(const World& world, State& state, const pp::Input& input);

}  // namespace lift
