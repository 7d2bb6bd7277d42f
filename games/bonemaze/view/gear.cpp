#include "view/cast.hpp"

namespace bonemaze {
namespace {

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

Mesh axe_mesh() {
  Mesh axe;
  axe.cylinder(at(0, 0.42, 0), 0.045, 1.35, timber_color, 5).glowing(0.25);
  on_both_sides([&](double side) {
    const Transform bit = at(0.19 * side, 0.9, 0).turned_z(side * pp::pi / 2);
    axe.taper(bit.stretched({1, 1, 0.2}), 0.3, 0.08, 0.34, steel_color, 6);
  });
  return axe;
}

/// It is canted, so that its curve shows from the front.
Mesh bow_mesh() {
  const Transform canted = Transform().turned_y(1);
  Mesh bow;
  for (int piece = -3; piece <= 3; ++piece) {
    const Transform on_arc = canted.moved({0, 0, -0.62}).turned_x(0.33 * piece).moved({0, 0, 0.62});
    bow.box(on_arc, {0.07, 0.23, 0.07}, rgb(0xC9962B));
  }
  return bow.box(canted.moved({0, 0, -0.36}), {0.02, 1.12, 0.02}, bone_color);
}

Mesh mace_mesh() {
  return Mesh()
      .cylinder(at(0, 0.3, 0), 0.04, 0.8, timber_color, 5)
      .sphere(at(0, 0.78, 0), 0.17, steel_color, 5);
}

Mesh lantern_mesh() {
  return Mesh()
      .cylinder(at(0, 0.2, 0), 0.04, 1.3, timber_color, 5)
      .cone(at(0, 1.16, 0), 0.19, 0.14, iron_color, 4)
      .glowing(1)
      .box(at(0, 0.96, 0), {0.2, 0.26, 0.2}, rgb(0x7BFF9E));
}

Mesh shovel_mesh() {
  return Mesh()
      .cylinder(at(0, 0.35, 0), 0.04, 1.3, timber_color, 5)
      .box(at(0, 1.08, 0), {0.4, 0.34, 0.05}, steel_color)
      .cone(at(0, 1.35, 0).stretched({1, 1, 0.12}).turned_y(pp::pi / 4), 0.2, 0.2, steel_color, 4);
}

Mesh buckler_mesh() {
  const Transform boss = at(0.05, 0, 0.1).turned_y(0.35).turned_x(pp::pi / 2);
  return Mesh()
      .cylinder(boss.stretched({0.85, 1, 1.1}), 0.34, 0.06, gold_color, 6)
      .cylinder(boss.stretched({0.85, 1, 1.1}), 0.28, 0.09, rgb(0x2F6BE0), 6)
      .sphere(boss.moved({0, 0.04, 0}), 0.08, gold_color, 5);
}

Mesh tower_shield_mesh() {
  constexpr Color bronze = rgb(0xB5763A);
  return Mesh()
      .box(at(-0.2, 0.02, 0.16), {0.8, 1.05, 0.08}, bronze)
      .box(at(-0.2, 0.02, 0.18), {0.66, 0.91, 0.09}, iron_color)
      .cone(at(-0.2, 0.05, 0.32).turned_x(pp::pi / 2), 0.16, 0.22, bronze, 6);
}

Mesh crown_mesh() {
  Mesh crown;
  crown.glowing(0.45).taper(at(0, 0.49, 0), 0.23, 0.27, 0.13, gold_color);
  for (int point = 0; point < 6; ++point) {
    crown.cone(at(0, 0.67, 0).turned_y(pp::tau * point / 6).moved({0, 0, 0.22}), 0.075, 0.26,
               gold_color, 4);
  }
  return crown.glowing(1).sphere(at(0, 0.5, 0.25), 0.06, rgb(0xFF2E4E), 4);
}

Mesh dagger_mesh() {
  return sword_mesh(rgb(0xE4FFF0), rgb(0x3B2F2A), 0.66, 0.06);
}

}  // namespace

const Role& role_of(HeroKind kind) {
  static const std::array<Role, count_of<HeroKind>> roles{
      {{"knight", 1.2, sword_mesh(rgb(0xF2F7FF), gold_color, 1.15, 0.085), 1.15, buckler_mesh()},
       {"barbarian", 1.2, axe_mesh(), 1.15},
       {"rogue", 1.15, dagger_mesh(), 0.66, dagger_mesh()},
       {"mage", 1.2, staff_mesh(timber_color, rgb(0x7DF3FF)), 1}}};
  return roles[index_of(kind)];
}

const Role& role_of(EnemyKind kind) {
  static const std::array<Role, count_of<EnemyKind>> roles{
      {{"swordsman", 1.2, sword_mesh(rgb(0xC98F5E), iron_color, 1.05, 0.08), 1.05},
       {"archer", 1.2, bow_mesh(), 0.6},
       {"caster", 1.1, staff_mesh(soot_color, rgb(0xFF9A26)), 1},
       {"charger", 1.2},
       {"bomber", 1.1},
       {"shield_bearer", 1.25, mace_mesh(), 0.9, tower_shield_mesh()},
       {"summoner", 1.2, lantern_mesh(), 1},
       {"swarm", 0.9},
       {"champion", 1.55, sword_mesh(rgb(0xFFB9A8), rgb(0xD42A2A), 1.5, 0.13), 1.5},
       {"warlock", 1.45, staff_mesh(gold_color, rgb(0xF05CFF)), 1},
       {"gravedigger", 1.95, shovel_mesh(), 1.45},
       {"witch", 1.8, staff_mesh(timber_color, rgb(0xB6FF3B)), 1},
       {"king", 1.95, sword_mesh(rgb(0x6FE3FF), gold_color, 1.5, 0.11), 1.5, {}, crown_mesh()}}};
  return roles[index_of(kind)];
}

const Role& merchant_role() {
  static const Role role{
      "merchant", 1.4, {}, 0, Mesh().sphere(at(0, 0.14, 0), 0.15, gold_color, 6)};
  return role;
}

}  // namespace bonemaze
