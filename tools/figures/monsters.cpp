#include "body.hpp"

namespace bonemaze {
namespace {

constexpr Color red_eyes = rgb(0xFF3B2A);

Body swordsman_body() {
  Biped body = skeleton(red_eyes);
  body.hips.taper(at(0, -0.06, 0), 0.25, 0.18, 0.2, rgb(0x8F2B25), 6);

  return assemble(body);
}

Body archer_body() {
  constexpr Color ochre = rgb(0xC9962B);
  Biped body = skeleton(red_eyes);
  const Transform cap = at(0, 0.47, -0.02).turned_x(-0.2);
  body.head.cone(cap.moved({0, 0.08, 0}).stretched({1, 1, 1.3}), 0.33, 0.24, ochre, 4)
      .cone(cap.moved({0.15, 0.25, -0.15}).turned_x(-0.7), 0.06, 0.5, red_eyes, 4);
  const Transform quiver = at(0.1, 0.35, -0.27).turned_z(-0.45);
  body.chest.cylinder(quiver, 0.1, 0.6, timber_color, 6)
      .taper(quiver.moved({0, 0.4, 0}), 0.05, 0.12, 0.2, bone_color, 5);
  body.hips.taper(at(0, -0.06, 0), 0.25, 0.18, 0.2, ochre, 6);

  return assemble(body);
}

Body caster_body() {
  constexpr Color crimson = rgb(0xB3202F);
  Biped body = skeleton(rgb(0xFFB02E));
  body.leg_length = 0.62;
  body.leg = {};
  body.hips = Mesh().cone(at(0, -0.2, 0).turned_x(pp::pi), 0.3, 0.62, crimson);
  body.chest = Mesh().taper(at(0, 0.26, 0), 0.3, 0.22, 0.34, crimson);
  body.head.add(hood_mesh(crimson));
  body.arm = limb_mesh(crimson, 0.13);

  return assemble(body);
}

/// The bones of a bull.
Body charger_body() {
  constexpr Color hide = rgb(0x5E3A2C);
  Mesh barrel;
  barrel.sphere(at(0, 0.12, 0.05).stretched({0.9, 0.85, 1.3}), 0.42, hide);
  for (int rib = 0; rib < 4; ++rib) {
    const Transform hoop = at(0, 0.14, 0.26 - 0.19 * rib).turned_x(pp::pi / 2);
    barrel.cylinder(hoop, 0.43 - 0.035 * rib, 0.07, bone_color)
        .cone(at(0, 0.6 - 0.04 * rib, 0.26 - 0.19 * rib), 0.06, 0.22, bone_color, 4);
  }
  Mesh head = Mesh().add(skull_mesh(red_eyes), at(0, -0.28, 0.1).stretched({1.1, 1, 1.2}));
  head.box(at(0, -0.16, 0.4), {0.24, 0.18, 0.26}, bone_color);
  const Mesh leg = booted_leg(hide, soot_color, 0.17);
  Body body;
  on_both_sides([&](double side) {
    head.taper(at(0.36 * side, 0.1, 0.1).turned_z(-1.35 * side), 0.1, 0.08, 0.3, gold_color, 5)
        .cone(at(0.52 * side, 0.2, 0.3).turned_x(1.1), 0.085, 0.5, gold_color, 5);
  });
  body.rig.joint("hips", "", at(0, 0.52, -0.1), barrel)
      .joint("head", "hips", at(0, 0.2, 0.5), head);
  body.add_leg("right-leg", at(-0.25, -0.12, 0.3), leg);
  body.add_leg("left-leg", at(0.25, -0.12, 0.3), leg);
  body.add_leg("right-hind", at(-0.22, -0.12, -0.3), leg);
  body.add_leg("left-hind", at(0.22, -0.12, -0.3), leg);
  return body;
}

Body bomber_body() {
  Mesh bomb;
  bomb.sphere(at(0, 0.3, 0), 0.42, rgb(0x33323F), 10)
      .cylinder(at(0, 0.72, 0), 0.12, 0.12, iron_color, 6)
      .cylinder(at(0.04, 0.86, 0).turned_z(-0.35), 0.03, 0.24, bone_color, 4)
      .glowing(1)
      .sphere(at(0.09, 1.02, 0), 0.1, rgb(0xFFE066), 4)
      .cylinder(at(0, 0.22, 0), 0.425, 0.06, rgb(0xFF6A1F), 10);
  on_both_sides([&](double side) {
    bomb.box(at(0.14 * side, 0.45, 0.35).turned_z(0.4 * side), {0.16, 0.08, 0.08}, rgb(0xFFC23B));
  });
  const Mesh leg = booted_leg(bone_color, bone_color, 0.09);
  Body body;
  body.rig.joint("hips", "", at(0, 0.4, 0)).joint("head", "hips", {}, bomb);
  body.add_leg("right-leg", at(-0.16, 0, 0), leg);
  body.add_leg("left-leg", at(0.16, 0, 0), leg);
  return body;
}

Body shield_bearer_body() {
  Biped body = skeleton(red_eyes);
  body.shoulder = 0.35;
  body.arm = limb_mesh(iron_color, 0.16);
  body.chest.taper(at(0, 0.28, 0), 0.24, 0.32, 0.3, iron_color, 6);
  body.head.taper(at(0, 0.48, 0), 0.4, 0.16, 0.2, iron_color);

  return assemble(body);
}

Body summoner_body() {
  constexpr Color teal = rgb(0x14716F);
  constexpr Color wisp = rgb(0x7BFF9E);
  Biped body = skeleton(wisp);
  body.chest_height = 0.56;
  body.hips = robe_mesh(teal, soot_color, 0.42);
  body.chest = Mesh().taper(at(0, 0.3, 0), 0.22, 0.3, 0.46, teal);
  body.arm = limb_mesh(teal, 0.13);
  on_both_sides([&](double side) {
    const Transform antler = at(0.14 * side, 0.45, 0).turned_z(-0.65 * side);
    body.head.cone(antler.moved({0, 0.32, 0}), 0.055, 0.7, bone_color, 4);
    for (const double up : {0.16, 0.36}) {
      body.head.cone(antler.moved({0, up, 0}).turned_z(0.9 * side).moved({0, 0.16, 0}), 0.04, 0.34,
                     bone_color, 4);
    }
  });

  return assemble(body);
}

/// A skull on a spider's legs.
Body swarm_body() {
  const auto legs = [](double side) {
    Mesh three;
    for (const double sweep : {-0.7, 0.0, 0.7}) {
      const Transform root = Transform().turned_y(sweep).turned_z(-1.15 * side);
      three.cylinder(root.moved({0, 0.15, 0}), 0.035, 0.3, rgb(0x7A3E8C), 4)
          .cone(root.moved({0, 0.3, 0}).turned_z(-1.6 * side).moved({0, 0.19, 0}), 0.04, 0.4,
                rgb(0x7A3E8C), 4);
    }
    return three;
  };
  Body body;
  body.rig.joint("hips", "", at(0, 0.25, 0))
      .joint("head", "hips", {}, Mesh().add(skull_mesh(rgb(0xFF4FD8)), at(0, -0.1, 0)))
      .joint("right-leg", "hips", at(-0.15, 0, 0), legs(-1))
      .joint("left-leg", "hips", at(0.15, 0, 0), legs(1));
  return body;
}

}  // namespace

Body body_of(EnemyKind kind) {
  constexpr std::array bodies{swordsman_body, archer_body,        caster_body,   charger_body,
                              bomber_body,    shield_bearer_body, summoner_body, swarm_body};
  return is_common(kind) ? bodies.at(index_of(kind))() : lord_body(kind);
}

}  // namespace bonemaze
