#pragma once

#include "playproof/scene.hpp"

#include "view/model.hpp"

namespace bonemaze {

/// All that is needed to draw one figure.
struct Stance {
  const Model& model;
  pp::Pose pose;
  Transform place;
  pp::Material material;
  /// It is only standing or walking, and so must carry its weapon upright.
  bool at_rest = false;
};

/// Standing at a place on the floor. `seconds` times its breathing.
Stance standing(const Model& model, Vec2 at, Vec2 facing, double seconds);

Stance stance_of(const Hero& hero, double seconds);
Stance stance_of(const Enemy& enemy, double seconds);
/// `share` of the way from its death to when it has sunk out of sight.
Stance fallen(EnemyKind kind, Vec2 at, Vec2 facing, double share);

inline double seconds_of(const State& state) {
  return state.clock * tick_seconds;
}

}  // namespace bonemaze
