#pragma once

#include "playproof/draw_list.hpp"

#include "sim/state.hpp"

// The room. What is solid comes first, and what glows or lies on the floor after the figures.
namespace bonemaze {

inline constexpr double door_icon_height = 3.1;
inline constexpr double door_icon_radius = 0.55;

pp::Lighting lighting_of(const State& state);

/// Floor, walls, doors and torches, with their lights.
void draw_room(pp::DrawList& list, const State& state, double seconds);
void draw_obstacles(pp::DrawList& list, const State& state);
/// Torch halos, and the light from open doors.
void draw_room_glow(pp::DrawList& list, const State& state, double seconds);
void draw_door_icons(pp::DrawList& list, const State& state);

/// Added light that fades out from a point of the current plane.
void draw_glow(pp::DrawList& list, Vec2 at, double radius, pp::Color color);

}  // namespace bonemaze
