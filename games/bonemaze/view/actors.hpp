#pragma once

#include "playproof/draw_list.hpp"

#include "view/stance.hpp"

namespace bonemaze {

/// Figures pass behind each other and behind the furniture.
inline constexpr pp::Visibility may_hide{.may_hide = true};

/// Draws it as the item NAME, which holds NAME.weapon, NAME.off-hand and NAME.crown, and checks the
/// picture rule `weapon-upright`. If its model is missing, it is a plain pawn.
void draw_figure(pp::DrawList& list, const std::string& name, Stance stance);

/// The hero, the enemies and the newly dead. On a tick of damage, the weapon that did it is held to
/// the picture rule `weapon-sweeps`.
void draw_actors(pp::DrawList& list, const World& world, const State& state);

/// What lies on the floor under them.
void draw_shadows(pp::DrawList& list, const World& world, const State& state);
void draw_shadow(pp::DrawList& list, Vec2 at, double radius);

}  // namespace bonemaze
