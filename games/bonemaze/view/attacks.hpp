#pragma once

#include "playproof/draw_list.hpp"

#include "sim/state.hpp"

namespace bonemaze {

/// The floor that an area covers, exactly.
pp::Path outline_of(const Area& area);

/// Announced shapes, and the rings in which enemies rise and bosses rage.
void draw_warnings(pp::DrawList& list, const World& world, const State& state);
/// Arrows, spikes, orbs and the mage's bolts. Some are solid, so they come before the floor's
/// marks.
void draw_solid_missiles(pp::DrawList& list, const World& world, const State& state);
void draw_glowing_missiles(pp::DrawList& list, const World& world, const State& state);

void draw_bolt(pp::DrawList& list, const Bolt& bolt, double seconds);
void draw_orb(pp::DrawList& list, Vec2 at, pp::Color color);

}  // namespace bonemaze
