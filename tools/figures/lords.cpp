#include "body.hpp"

namespace bonemaze {
namespace {

Biped champion_body() {
  constexpr Color plate = rgb(0x3D3F4E);
  constexpr Color scarlet = rgb(0xD42A2A);
  Biped body = skeleton(rgb(0xFF3B2A));
  body.shoulder = 0.38;
  body.hips = Mesh().taper(at(0, -0.03, 0), 0.32, 0.24, 0.22, scarlet, 6);
  body.chest =
      Mesh().taper(at(0, 0.26, 0), 0.22, 0.36, 0.38, plate, 6).add(cape_mesh(scarlet, 0.55));
  body.arm = limb_mesh(plate, 0.19);
  body.leg = booted_leg(plate, plate, 0.18);
  body.head.taper(at(0, 0.46, -0.02), 0.29, 0.17, 0.2, plate);
  on_both_sides([&](double side) {
    body.head.cone(at(0.24 * side, 0.72, 0).turned_z(-0.3 * side), 0.08, 0.5, scarlet, 5);
    body.chest.cone(at(0.48 * side, 0.58, 0).turned_z(-0.7 * side), 0.1, 0.32, steel_color, 5);
  });

  return body;
}

Biped warlock_body() {
  constexpr Color night = rgb(0x38206B);
  constexpr Color magenta = rgb(0xF05CFF);
  Biped body = skeleton(magenta);
  body.leg_length = 0.55;
  body.leg = {};
  body.hips = robe_mesh(night, gold_color, 0.44);
  body.chest = Mesh()
                   .taper(at(0, 0.24, 0), 0.22, 0.3, 0.38, night)
                   .taper(at(0, 0.44, -0.04), 0.3, 0.42, 0.08, gold_color);
  body.arm = limb_mesh(night, 0.15);
  body.head.glowing(1);
  for (int ray = -3; ray <= 3; ++ray) {
    body.head.cone(at(0, 0.25, -0.2).turned_z(0.5 * ray).moved({0, 0.55, 0}), 0.07, 0.36, magenta,
                   4);
  }

  return body;
}

Biped gravedigger_body() {
  constexpr Color coat = rgb(0x6B5A3E);
  constexpr Color felt = rgb(0x37302B);
  Biped body = skeleton(rgb(0xFFD83B));
  body.shoulder = 0.46;
  body.hips = Mesh().taper(at(0, -0.06, 0), 0.44, 0.38, 0.26, coat);
  const Transform coffin = at(0, 0.42, -0.45).turned_z(0.4).stretched({1, 1, 0.45});
  body.chest = Mesh()
                   .sphere(at(0, 0.24, -0.04).stretched({1, 0.8, 0.9}), 0.47, coat)
                   .taper(coffin.moved({0, -0.15, 0}), 0.2, 0.34, 0.8, timber_color, 4)
                   .taper(coffin.moved({0, 0.42, 0}), 0.34, 0.22, 0.34, timber_color, 4);
  const Transform hat = at(0, 0.52, 0.12).turned_x(-0.3);
  body.head = Mesh()
                  .add(body.head, at(0, 0.03, 0.18))
                  .cylinder(hat, 0.42, 0.04, felt)
                  .cylinder(hat.moved({0, 0.05, 0}), 0.24, 0.08, rgb(0x9C2F26))
                  .taper(hat.moved({0, 0.2, 0}), 0.22, 0.26, 0.34, felt);
  body.arm = limb_mesh(coat, 0.2);
  body.leg = booted_leg(felt, felt, 0.2);

  return body;
}

Biped witch_body() {
  constexpr Color plum = rgb(0x5A2A66);
  constexpr Color sallow = rgb(0x93C94E);
  constexpr Color brew = rgb(0xB6FF3B);
  Biped body{.leg_length = 0.5, .arm = limb_mesh(plum, 0.14), .hand = sallow};
  // She rides in her cauldron.
  body.hips.sphere(at(0, -0.14, 0).stretched({1, 0.7, 1}), 0.5, soot_color, 10)
      .cylinder(at(0, 0.1, 0), 0.47, 0.08, iron_color, 10)
      .glowing(1)
      .cylinder(at(0, 0.115, 0), 0.4, 0.07, brew, 10);
  body.chest.taper(at(0, 0.26, 0), 0.2, 0.26, 0.38, plum);
  const Transform hat = at(0, 0.44, -0.04).turned_x(-0.35);
  body.head.sphere(at(0, 0.24, 0), 0.24, sallow)
      .cone(at(0, 0.18, 0.33).turned_x(1.9), 0.07, 0.28, sallow, 5)
      .taper(at(0, 0.12, -0.13), 0.33, 0.22, 0.5, rgb(0xCFD3D6), 6)
      .cylinder(hat, 0.5, 0.035, plum, 10)
      .taper(hat.moved({0, 0.2, 0}), 0.25, 0.13, 0.38, plum)
      .cone(hat.moved({0, 0.36, 0}).turned_z(-0.9).moved({0, 0.18, 0}), 0.135, 0.44, plum)
      .glowing(1);
  on_both_sides([&](double side) {
    body.head.box(at(0.1 * side, 0.29, 0.21), {0.08, 0.06, 0.04}, rgb(0xFFF15C));
  });
  return body;
}

Biped king_body() {
  constexpr Color royal = rgb(0x6A23B0);
  constexpr Color ermine = rgb(0xF4F1FA);
  constexpr Color ghost = rgb(0x6FE3FF);
  Biped body = skeleton(ghost);
  body.shoulder = 0.38;
  body.chest_height = 0.5;
  body.hips = robe_mesh(royal, ermine, 0.42);
  body.chest.add(cape_mesh(royal, 0.62)).taper(at(0, 0.48, -0.05), 0.44, 0.3, 0.12, ermine);
  body.arm = limb_mesh(gold_color, 0.16);

  return body;
}

}  // namespace

Body lord_body(EnemyKind kind) {
  constexpr std::array bodies{champion_body, warlock_body, gravedigger_body, witch_body, king_body};
  return assemble(bodies.at(index_of(kind) - index_of(EnemyKind::champion))());
}

}  // namespace bonemaze
