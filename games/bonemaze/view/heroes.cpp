#include "view/model.hpp"

namespace bonemaze {
namespace {

Mesh face_mesh() {
  Mesh face;
  face.sphere(at(0, 0.25, 0), 0.25, skin_color);
  on_both_sides([&](double side) {
    face.box(at(0.09 * side, 0.27, 0.225), {0.05, 0.08, 0.04}, soot_color);
  });
  return face;
}

Biped knight_body() {
  constexpr Color blue = rgb(0x2F6BE0);
  Biped body{.shoulder = 0.34,
             .arm = limb_mesh(steel_color, 0.17),
             .leg = booted_leg(iron_color, steel_color, 0.17),
             .hand = iron_color,
             .weapon = sword_mesh(rgb(0xF2F7FF), gold_color, 1.15, 0.085),
             .reach = 1.15};
  body.hips.taper(at(0, -0.03, 0), 0.3, 0.24, 0.2, blue)
      .cylinder(at(0, 0.08, 0), 0.26, 0.06, gold_color);
  body.chest.taper(at(0, 0.26, 0), 0.23, 0.3, 0.36, steel_color)
      .box(at(0, 0.24, 0.22), {0.24, 0.34, 0.1}, blue)
      .add(cape_mesh(blue, 0.42));
  body.head.cylinder(at(0, 0.2, 0), 0.26, 0.36, steel_color)
      .taper(at(0, 0.44, 0), 0.26, 0.13, 0.13, steel_color)
      .box(at(0, 0.26, 0.2), {0.32, 0.06, 0.11}, soot_color)
      .box(at(0, 0.17, 0.2), {0.06, 0.2, 0.11}, soot_color)
      .sphere(at(0, 0.6, -0.1).stretched({0.35, 0.7, 1.3}), 0.24, rgb(0xF0453A), 6);
  const Transform boss = at(0.05, 0, 0.1).turned_y(0.35).turned_x(pp::pi / 2);
  body.off_hand.cylinder(boss.stretched({0.85, 1, 1.1}), 0.34, 0.06, gold_color, 6)
      .cylinder(boss.stretched({0.85, 1, 1.1}), 0.28, 0.09, blue, 6)
      .sphere(boss.moved({0, 0.04, 0}), 0.08, gold_color, 5);
  return body;
}

Biped barbarian_body() {
  constexpr Color fur = rgb(0x6B4426);
  constexpr Color ginger = rgb(0xF2701D);
  Biped body{.chest_height = 0.48,
             .shoulder = 0.42,
             .head = face_mesh(),
             .arm = limb_mesh(skin_color, 0.21),
             .leg = booted_leg(skin_color, fur, 0.2),
             .hand = fur,
             .reach = 1.15};
  body.hips.taper(at(0, -0.04, 0), 0.35, 0.28, 0.24, fur)
      .cylinder(at(0, 0.09, 0), 0.29, 0.08, ginger);
  body.chest.taper(at(0, 0.28, 0).stretched({1, 1, 0.75}), 0.27, 0.42, 0.4, skin_color)
      .box(at(0, 0.28, 0).turned_z(0.7), {0.1, 0.62, 0.6}, fur);
  body.head.cone(at(0, -0.02, 0.22).turned_x(2.7), 0.19, 0.36, ginger, 6)
      .sphere(at(0, 0.2, -0.12), 0.24, ginger, 6)
      .taper(at(0, 0.44, 0), 0.27, 0.13, 0.18, iron_color);
  body.weapon.cylinder(at(0, 0.42, 0), 0.045, 1.35, timber_color, 5).glowing(0.25);
  on_both_sides([&](double side) {
    body.head.cone(at(0.33 * side, 0.56, 0).turned_z(-0.75 * side), 0.08, 0.38, bone_color, 5);
    const Transform bit = at(0.19 * side, 0.9, 0).turned_z(side * pp::pi / 2);
    body.weapon.taper(bit.stretched({1, 1, 0.2}), 0.3, 0.08, 0.34, steel_color, 6);
  });
  return body;
}

Biped rogue_body() {
  constexpr Color green = rgb(0x25A85A);
  constexpr Color leather = rgb(0x3B2F2A);
  const Mesh dagger = sword_mesh(rgb(0xE4FFF0), leather, 0.66, 0.06);
  Biped body{.shoulder = 0.27,
             .head = face_mesh().add(hood_mesh(green)),
             .arm = limb_mesh(leather, 0.12),
             .leg = booted_leg(leather, green, 0.13),
             .hand = skin_color,
             .off_hand = dagger,
             .weapon = dagger,
             .reach = 0.66,
             .scale = 1.15};
  body.hips.taper({}, 0.23, 0.19, 0.18, leather).cylinder(at(0, 0.07, 0), 0.21, 0.06, gold_color);
  body.chest.taper(at(0, 0.25, 0), 0.17, 0.23, 0.34, leather).add(cape_mesh(green, 0.36));
  body.head.box(at(0, 0.12, 0.17), {0.34, 0.15, 0.16}, rgb(0xD8DEE4));
  return body;
}

Biped mage_body() {
  constexpr Color violet = rgb(0x7B4DF0);
  constexpr Color white = rgb(0xF4F1FA);
  Biped body{.hips = robe_mesh(violet, gold_color, 0.38),
             .head = face_mesh(),
             .arm = limb_mesh(violet, 0.15),
             .leg = booted_leg(violet, timber_color, 0.12),
             .hand = skin_color,
             .weapon = staff_mesh(timber_color, rgb(0x7DF3FF))};
  body.chest.taper(at(0, 0.24, 0), 0.22, 0.26, 0.38, violet);
  body.head.cone(at(0, -0.04, 0.2).turned_x(2.8), 0.17, 0.42, white, 6);
  const Transform hat = at(0, 0.42, -0.03).turned_x(-0.28);
  body.head.cylinder(hat, 0.44, 0.04, violet, 10)
      .taper(hat.moved({0, 0.06, 0}), 0.27, 0.24, 0.09, gold_color)
      .cone(hat.moved({0, 0.37, 0}), 0.25, 0.64, violet);
  return body;
}

}  // namespace

const Model& model_of(HeroKind kind) {
  static const std::array<Model, count_of<HeroKind>> models{
      assemble(knight_body()), assemble(barbarian_body()), assemble(rogue_body()),
      assemble(mage_body())};
  return models[index_of(kind)];
}

}  // namespace bonemaze
