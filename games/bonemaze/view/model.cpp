#include "view/model.hpp"

#include "view/clips.hpp"

namespace bonemaze {
namespace {

constexpr double arm_length = 0.38;

}  // namespace

Model assemble(const Biped& body) {
  Model model{.weapon = body.weapon, .reach = body.reach, .scale = body.scale};
  model.fist.sphere({}, 0.085, body.hand, 6);
  const Mesh left_arm = Mesh(body.arm)
                            .add(model.fist, at(0, -arm_length, 0))
                            .add(body.off_hand, at(0, -arm_length, 0).turned_x(carrying_angle));
  const double shoulder_height = body.chest_height - 0.06;
  model.rig.joint("hips", "", at(0, body.leg_length, 0), body.hips)
      .joint("chest", "hips", {}, body.chest)
      .joint("head", "chest", at(0, body.chest_height, 0), body.head)
      .joint("right-arm", "chest", at(-body.shoulder, shoulder_height, 0), body.arm)
      .joint("hand", "right-arm", at(0, -arm_length, 0))
      .joint("left-arm", "chest", at(body.shoulder, shoulder_height, 0), left_arm)
      .joint("right-leg", "hips", at(-0.45 * body.shoulder, 0, 0), body.leg)
      .joint("left-leg", "hips", at(0.45 * body.shoulder, 0, 0), body.leg);
  return model;
}

Mesh skull_mesh(Color eyes) {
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

Mesh limb_mesh(Color color, double thickness) {
  return Mesh()
      .sphere({}, thickness * 0.8, color, 6)
      .cylinder(at(0, -arm_length / 2, 0), thickness / 2, arm_length, color, 5);
}

Mesh booted_leg(Color color, Color boot, double thickness) {
  return Mesh()
      .cylinder(at(0, -0.16, 0), thickness / 2, 0.32, color, 5)
      .box(at(0, -0.34, 0.05), {thickness + 0.04, 0.12, 0.28}, boot);
}

Mesh robe_mesh(Color cloth, Color hem, double radius) {
  return Mesh()
      .taper(at(0, -0.12, 0), radius, 0.22, 0.44, cloth)
      .taper(at(0, -0.33, 0), radius + 0.03, radius, 0.07, hem);
}

Mesh cape_mesh(Color cloth, double width) {
  const Transform hung = at(0, 0.42, -0.2).turned_x(0.3);
  return Mesh().taper(hung.moved({0, -0.36, 0}).stretched({1, 1, 0.18}), width, 0.6 * width, 0.76,
                      cloth, 6);
}

Mesh hood_mesh(Color cloth) {
  return Mesh()
      .sphere(at(0, 0.31, -0.09), 0.31, cloth)
      .cone(at(0, 0.52, -0.3).turned_x(-0.9), 0.19, 0.42, cloth, 6)
      .taper(at(0, 0, -0.02), 0.38, 0.2, 0.16, cloth);
}

Mesh sword_mesh(Color blade, Color guard, double length, double width) {
  const Transform flat = at(0, 0.12, 0).stretched({1, 1, 0.45}).turned_y(pp::pi / 4);
  const double edge = length - 0.3;
  return Mesh()
      .cylinder({}, 0.035, 0.26, timber_color, 5)
      .box(at(0, 0.12, 0), {2.2 * width + 0.12, 0.06, 0.09}, guard)
      .glowing(0.25)
      .cylinder(flat.moved({0, edge / 2, 0}), width, edge, blade, 4)
      .cone(flat.moved({0, edge + 0.09, 0}), width, 0.18, blade, 4);
}

Mesh staff_mesh(Color wood, Color gem) {
  return Mesh()
      .cylinder(at(0, 0.2, 0), 0.04, 1.3, wood, 5)
      .taper(at(0, 0.85, 0), 0.04, 0.11, 0.14, gold_color, 5)
      .glowing(1)
      .sphere(at(0, 1.03, 0), 0.14, gem, 5);
}

Biped skeleton(Color eyes) {
  Biped body{.shoulder = 0.27,
             .head = skull_mesh(eyes),
             .arm = limb_mesh(bone_color, 0.09),
             .leg = booted_leg(bone_color, bone_color, 0.09)};
  body.hips.box({}, {0.32, 0.1, 0.18}, bone_color);
  body.chest.cylinder(at(0, 0.22, 0), 0.09, 0.44, soot_color, 5);
  for (int rib = 0; rib < 3; ++rib) {
    body.chest.cylinder(at(0, 0.15 + 0.11 * rib, 0).stretched({1, 1, 0.75}), 0.17 + 0.035 * rib,
                        0.06, bone_color, 6);
  }
  return body;
}

}  // namespace bonemaze
