#pragma once

#include "playproof/describe.hpp"
#include "playproof/input.hpp"

namespace hopper {

namespace pp = playproof;

/// Each is switched on by its name in the stage's file.
struct World {
  bool fast = false;
  bool strict = false;
  bool generous = false;
  bool forgetful = false;
  bool three_fingers = false;
  bool crashes = false;
  bool deaf = false;
  bool mistranslated = false;
};

PLAYPROOF_ENUM(Mode, play, won)

struct State {
  Mode state = Mode::play;
  int score = 0;
  int x = 0;
  int charge = 0;
  int round = 1;
};
PLAYPROOF_FIELDS(State, state, score, x, charge, round)

inline constexpr int flag_at = 300;

void advance(const World& world, State& state, const pp::Input& input);

}  // namespace hopper
