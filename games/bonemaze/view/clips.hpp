#pragma once

#include "playproof/rig.hpp"

#include "sim/kinds.hpp"

// The motions that all figures share. Each runs from 0 to 1, and the caller sets its pace.
namespace bonemaze {

/// How far forward of hanging the arms are carried, in radians.
inline constexpr double carrying_angle = 0.95;

/// An attack: the weapon is drawn back until `from`, sweeps until `to`, and then returns.
struct Gesture {
  pp::Clip clip;
  double from = 0.35;
  double to = 0.55;
};

struct Clips {
  pp::Clip idle;
  pp::Clip run;
  pp::Clip roll;
  pp::Clip hit;
  pp::Clip death;
  pp::Clip dazed;
  pp::Clip cheer;
  pp::Clip guard;
  pp::Clip leap;
  Gesture slash;
  Gesture backhand;
  Gesture chop;
  Gesture spin;
  Gesture stab;
  Gesture cast;
  Gesture shoot;
  Gesture lunge;
};

const Clips& clips();

const Gesture& gesture_of(HeroKind hero, int combo);
const Gesture& gesture_of(Move move);

}  // namespace bonemaze
