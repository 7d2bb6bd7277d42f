#include "body.hpp"

namespace bonemaze {
namespace {

constexpr double arm_length = 0.38;
constexpr double thigh_length = 0.16;

}  // namespace

void Body::add_leg(const std::string& name, const Transform& hip, const Mesh& leg) {
  rig.joint(name, "hips", hip, leg).joint(name + "-shin", name, at(0, -thigh_length, 0));
  seams[name] = {name + "-shin", -thigh_length + 0.07, -thigh_length - 0.07};
}

Body assemble(const Biped& parts) {
  Body body;
  body.rig.joint("hips", "", at(0, parts.leg_length, 0), parts.hips)
      .joint("chest", "hips", {}, parts.chest)
      .joint("head", "chest", at(0, parts.chest_height, 0), parts.head);
  body.seams["chest"] = {"hips", 0.24, -0.2};
  const Transform half_an_arm = at(0, -arm_length / 2, 0);
  on_both_sides([&](double side) {
    const std::string which = side < 0 ? "right-" : "left-";
    body.rig
        .joint(which + "arm", "chest", at(side * parts.shoulder, parts.chest_height - 0.06, 0),
               parts.arm)
        .joint(which + "forearm", which + "arm", half_an_arm)
        .joint(side < 0 ? "hand" : "left-hand", which + "forearm", half_an_arm,
               Mesh().sphere({}, 0.085, parts.hand, 6));
    body.seams[which + "arm"] = {which + "forearm", -0.35 * arm_length, -0.65 * arm_length};
    body.add_leg(which + "leg", at(0.45 * side * parts.shoulder, 0, 0), parts.leg);
  });
  return body;
}

Mesh limb_mesh(Color color, double thickness) {
  const double half = arm_length / 2;
  return Mesh()
      .sphere({}, thickness * 0.8, color, 6)
      .taper(at(0, -half / 2, 0), 0.55 * thickness, thickness / 2, half, color, 5)
      .taper(at(0, -1.5 * half, 0), 0.45 * thickness, 0.55 * thickness, half, color, 5);
}

Mesh booted_leg(Color color, Color boot, double thickness) {
  return Mesh()
      .cylinder(at(0, -thigh_length / 2, 0), thickness / 2, thigh_length, color, 5)
      .cylinder(at(0, -1.5 * thigh_length, 0), thickness / 2, thigh_length, color, 5)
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
