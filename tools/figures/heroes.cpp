#include "body.hpp"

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
             .hand = iron_color};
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
             .hand = fur};
  body.hips.taper(at(0, -0.04, 0), 0.35, 0.28, 0.24, fur)
      .cylinder(at(0, 0.09, 0), 0.29, 0.08, ginger);
  body.chest.taper(at(0, 0.28, 0).stretched({1, 1, 0.75}), 0.27, 0.42, 0.4, skin_color)
      .box(at(0, 0.28, 0).turned_z(0.7), {0.1, 0.62, 0.6}, fur);
  body.head.cone(at(0, -0.02, 0.22).turned_x(2.7), 0.19, 0.36, ginger, 6)
      .sphere(at(0, 0.2, -0.12), 0.24, ginger, 6)
      .taper(at(0, 0.44, 0), 0.27, 0.13, 0.18, iron_color);
  on_both_sides([&](double side) {
    body.head.cone(at(0.33 * side, 0.56, 0).turned_z(-0.75 * side), 0.08, 0.38, bone_color, 5);
  });
  return body;
}

Biped rogue_body() {
  constexpr Color green = rgb(0x25A85A);
  constexpr Color leather = rgb(0x3B2F2A);
  Biped body{.shoulder = 0.27,
             .head = face_mesh().add(hood_mesh(green)),
             .arm = limb_mesh(leather, 0.12),
             .leg = booted_leg(leather, green, 0.13),
             .hand = skin_color};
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
             .hand = skin_color};
  body.chest.taper(at(0, 0.24, 0), 0.22, 0.26, 0.38, violet);
  body.head.cone(at(0, -0.04, 0.2).turned_x(2.8), 0.17, 0.42, white, 6);
  const Transform hat = at(0, 0.42, -0.03).turned_x(-0.28);
  body.head.cylinder(hat, 0.44, 0.04, violet, 10)
      .taper(hat.moved({0, 0.06, 0}), 0.27, 0.24, 0.09, gold_color)
      .cone(hat.moved({0, 0.37, 0}), 0.25, 0.64, violet);
  return body;
}

}  // namespace

Body body_of(HeroKind kind) {
  constexpr std::array bodies{knight_body, barbarian_body, rogue_body, mage_body};
  return assemble(bodies.at(index_of(kind))());
}

Body merchant_body() {
  constexpr Color saffron = rgb(0xE8892B);
  Biped body{.shoulder = 0.36,
             .hips = robe_mesh(saffron, gold_color, 0.44),
             .arm = limb_mesh(saffron, 0.17),
             .hand = skin_color};
  body.chest.sphere(at(0, 0.18, 0), 0.36, saffron);
  body.head.sphere(at(0, 0.22, 0), 0.24, skin_color)
      .box(at(0, 0.14, 0.23), {0.34, 0.06, 0.05}, soot_color)
      .sphere(at(0, 0.5, -0.05).stretched({1, 0.62, 1}), 0.32, rgb(0xF4F1FA))
      .sphere(at(0, 0.5, 0.25), 0.07, rgb(0xF0453A), 4);
  on_both_sides([&](double side) {
    body.head.box(at(0.09 * side, 0.26, 0.22), {0.05, 0.06, 0.04}, soot_color);
  });
  return assemble(body);
}

}  // namespace bonemaze
