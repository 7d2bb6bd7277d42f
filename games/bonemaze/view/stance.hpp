#pragma once

#include "playproof/figure.hpp"

#include "view/cast.hpp"

namespace bonemaze {

/// All that is needed to draw one figure.
struct Stance {
  const Role& role;
  pp::Figure figure;
  pp::Material material;
  /// It is only standing or walking, and so must carry its weapon upright.
  bool at_rest = false;
};

/// Standing at a place on the floor. `seconds` times its breathing. The list has the models.
Stance standing(pp::DrawList& list, const Role& role, Vec2 at, Vec2 facing, double seconds);

Stance stance_of(pp::DrawList& list, const Hero& hero, double seconds);
Stance stance_of(pp::DrawList& list, const Enemy& enemy, double seconds);
/// `share` of the way from its death to when it has sunk out of sight.
Stance fallen(pp::DrawList& list, const Mark& death, double share);

/// The shares of a hero's attack between which the weapon sweeps.
constexpr pp::Interval sweep_of(HeroKind hero) {
  return hero == HeroKind::barbarian ? pp::Interval{0.25, 0.65} : pp::Interval{0.35, 0.55};
}

inline double seconds_of(const State& state) {
  return state.clock * tick_seconds;
}

}  // namespace bonemaze
