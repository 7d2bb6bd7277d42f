#pragma once

#include "playproof/mesh.hpp"

#include "sim/state.hpp"

// What the meshes that are built in code share.
namespace bonemaze {

using pp::Color;
using pp::Mesh;
using pp::rgb;
using pp::Transform;
using pp::Vec3;

inline constexpr Color bone_color = rgb(0xE9E0C6);
inline constexpr Color steel_color = rgb(0xC9D3DF);
inline constexpr Color iron_color = rgb(0x555B68);
inline constexpr Color gold_color = rgb(0xF5C038);
inline constexpr Color timber_color = rgb(0x7A4E2B);
inline constexpr Color skin_color = rgb(0xF0B288);
inline constexpr Color soot_color = rgb(0x17141C);

constexpr Transform at(double x, double y, double z) {
  return Transform::at({x, y, z});
}

/// Calls `add(1)` and `add(-1)`, for a part that has a mirror image.
template <class Add>
void on_both_sides(Add add) {
  add(1.0);
  add(-1.0);
}

inline Mesh skull_mesh(Color eyes) {
  Mesh skull;
  skull.sphere(at(0, 0.27, 0), 0.26, bone_color);
  skull.box(at(0, 0.07, 0.09), {0.26, 0.16, 0.24}, bone_color);
  skull.box(at(0, 0.07, 0.205), {0.2, 0.03, 0.02}, soot_color);
  on_both_sides([&](double side) {
    skull.glowing(0).box(at(0.1 * side, 0.28, 0.2), {0.14, 0.15, 0.1}, soot_color);
    skull.glowing(1).box(at(0.1 * side, 0.28, 0.24), {0.07, 0.07, 0.05}, eyes);
  });
  return skull.glowing(0);
}

}  // namespace bonemaze
