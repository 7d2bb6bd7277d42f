#pragma once

#include "sim/lookup.hpp"
#include "view/shapes.hpp"

namespace bonemaze {

/// A floor's palette.
struct Theme {
  Color flagstone;
  Color brick;
  Color cloth;
  Color flame;
  Color sky;
};

inline constexpr std::array<Theme, floors_in_run> themes{{
    {rgb(0x7C8092), rgb(0x686C84), rgb(0x3F568F), rgb(0xFFA046), rgb(0x4C5578)},  // The Crypt
    {rgb(0x66766A), rgb(0x566C66), rgb(0x4C7A33), rgb(0x9CE8B4), rgb(0x4A5C5E)},  // The Mire
    {rgb(0x6E6C78), rgb(0x7F5564), rgb(0x8C1C30), rgb(0xFFC078), rgb(0x5E4A68)},  // The Court
}};

inline const Theme& theme_of(const State& state) {
  return themes[floor_index(state)];
}

inline constexpr Color void_color = rgb(0x07060B);
inline constexpr double far_wall_height = 4;
inline constexpr double side_wall_height = 1.7;
inline constexpr double door_height = 2.1;

/// The pieces of a floor's rooms. `floor` counts from 0.
struct Masonry {
  /// Flagstones, walls and all that never moves or blocks the way.
  Mesh shell;
  /// What stands on an obstacle of radius 1; a room uses them in turn.
  std::array<Mesh, 2> obstacles;
  Mesh door_frame;
};

const Masonry& masonry_of(int floor);

// Each floor's own furnishings.
void add_props(Mesh& shell, int floor);
std::array<Mesh, 2> obstacle_meshes(int floor);

}  // namespace bonemaze
