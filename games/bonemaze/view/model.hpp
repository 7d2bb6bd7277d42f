#pragma once

#include "playproof/rig.hpp"

#include "sim/state.hpp"

// The figures. Each stands on the origin and faces +z, so its right hand is toward -x.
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

struct Model {
  pp::Rig rig;
  /// Drawn at the joint "hand". The weapon runs up +y from the grip, to its tip at `reach`.
  Mesh fist;
  Mesh weapon;
  double reach = 0;
  double scale = 1;
};

/// The pieces of a figure on two legs. Limbs hang down from their origins, and the rest stand up.
struct Biped {
  double leg_length = 0.4;
  double chest_height = 0.44;
  double shoulder = 0.3;
  Mesh hips;
  Mesh chest;
  Mesh head;
  Mesh arm;
  Mesh leg;
  Color hand = bone_color;
  /// Carried upright in the left hand, such as a shield.
  Mesh off_hand;
  Mesh weapon;
  double reach = 1;
  double scale = 1.2;
};

Model assemble(const Biped& body);

/// Calls `add(1)` and `add(-1)`, for a part that has a mirror image.
template <class Add>
void on_both_sides(Add add) {
  add(1.0);
  add(-1.0);
}

Mesh skull_mesh(Color eyes);
Mesh limb_mesh(Color color, double thickness);
Mesh booted_leg(Color color, Color boot, double thickness);
Mesh robe_mesh(Color cloth, Color hem, double radius);
Mesh cape_mesh(Color cloth, double width);
Mesh hood_mesh(Color cloth);
Mesh sword_mesh(Color blade, Color guard, double length, double width);
Mesh staff_mesh(Color wood, Color gem);
/// A bare skeleton, for an enemy to dress.
Biped skeleton(Color eyes);

const Model& model_of(HeroKind kind);
const Model& model_of(EnemyKind kind);
/// An elite or a boss.
Model lord_model(EnemyKind kind);

}  // namespace bonemaze
