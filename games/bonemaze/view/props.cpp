#include "sim/room.hpp"
#include "view/theme.hpp"

namespace bonemaze {
namespace {

/// Calls `add(place)` at places along the foot of the side walls and in the far corners, where
/// small things are out of the way of a fight.
template <class Add>
void strew(pp::Rng& rng, int count, Add add) {
  for (int i = 0; i < count; ++i) {
    const double x = (room_half.x - rng.between(0.2, 0.7)) * (i % 2 == 0 ? 1 : -1);
    const double z = (room_half.y - 0.3) * (2 * (i + rng.next()) / count - 1);
    add(at(x, 0, z).turned_y(rng.between(-1, 1)));
  }
}

/// Calls `add(place)` for flat things anywhere on the floor.
template <class Add>
void scatter(pp::Rng& rng, int count, Add add) {
  for (int i = 0; i < count; ++i) {
    const double x = rng.between(-6.2, 6.2);
    const double z = rng.between(-4.4, 4.6);
    add(at(x, 0, z).turned_y(rng.between(0, pp::tau)));
  }
}

void add_banners(Mesh& shell, const Theme& theme) {
  on_both_sides([&](double side) {
    const Transform hung = at(5.95 * side, 3.1, 0.05 - room_half.y);
    shell.box(hung, {0.9, 1.3, 0.04}, theme.cloth)
        .box(hung.moved({0, 0.68, 0.02}), {1.1, 0.08, 0.08}, gold_color)
        .box(hung.moved({0, 0.05, 0.02}).turned_z(pp::pi / 4), {0.32, 0.32, 0.04}, gold_color);
  });
}

Mesh mushroom_mesh(Color cap) {
  return Mesh()
      .taper(at(0, 0.4, 0), 0.2, 0.13, 0.8, bone_color, 6)
      .glowing(0.55)
      .taper(at(0, 0.92, 0), 0.6, 0.22, 0.3, cap);
}

Mesh barrel_mesh() {
  return Mesh()
      .taper(at(0, 0.3, 0), 0.42, 0.5, 0.6, timber_color)
      .taper(at(0, 0.9, 0), 0.5, 0.42, 0.6, timber_color)
      .cylinder(at(0, 0.3, 0), 0.49, 0.09, iron_color)
      .cylinder(at(0, 0.9, 0), 0.49, 0.09, iron_color);
}

void add_candle(Mesh& mesh, const Transform& place, double height) {
  mesh.cylinder(place.moved({0, height / 2, 0}), 0.06, height, bone_color, 5)
      .glowing(1)
      .cone(place.moved({0, height + 0.1, 0}), 0.055, 0.18, rgb(0xFFD27A), 4)
      .glowing(0);
}

void add_crypt_props(Mesh& shell, pp::Rng& rng) {
  const Color old_bone = shaded(bone_color, 0.7);
  const Mesh skull = skull_mesh(soot_color);
  strew(rng, 7,
        [&](const Transform& place) { shell.add(skull, place.scaled(0.5).turned_x(-0.5)); });
  strew(rng, 8, [&](const Transform& place) { add_candle(shell, place, rng.between(0.15, 0.4)); });
  scatter(rng, 12, [&](const Transform& place) {
    shell.box(place, {0.4, 0.03, 0.06}, old_bone);
    on_both_sides([&](double end) {
      shell.box(place.moved({0.2 * end, 0, 0}), {0.08, 0.034, 0.13}, old_bone);
    });
  });
}

void add_mire_props(Mesh& shell, pp::Rng& rng) {
  strew(rng, 16, [&](const Transform& place) {
    const Color cap = rng.chance(0.5) ? rgb(0x4FE0D0) : rgb(0xB57BFF);
    shell.add(mushroom_mesh(cap), place.scaled(rng.between(0.22, 0.5)));
  });
  int layer = 0;
  scatter(rng, 16, [&](const Transform& place) {
    const Color color = ++layer % 2 == 0 ? rgb(0x2F5A5E) : rgb(0x4F7A40);
    shell.cylinder(place.stretched({1, 1, 0.6}), rng.between(0.4, 0.8), 0.006 + 0.0015 * layer,
                   color, 7);
  });
  for (int vine = 0; vine < 30; ++vine) {
    const double drop = rng.between(0.4, 1.3);
    shell.cone(at(rng.between(-7, 7), far_wall_height - drop / 2, 0.03 - room_half.y)
                   .turned_x(pp::pi)
                   .stretched({1, 1, 0.3}),
               0.16, drop, themes[1].cloth, 4);
  }
}

void add_court_props(Mesh& shell, pp::Rng& rng) {
  // The carpet is dark, so that the red of an attack stands out on it.
  shell.box({}, {3, 0.012, 2 * room_half.y}, shaded(gold_color, 0.65))
      .box({}, {2.7, 0.02, 2 * room_half.y}, rgb(0x3D2A5E));
  strew(rng, 10, [&](const Transform& place) {
    shell.cone(place.moved({0, 0.08, 0}), rng.between(0.2, 0.4), 0.16, gold_color, 7);
  });
  strew(rng, 6, [&](const Transform& place) {
    shell.taper(place.moved({0, 0.3, 0}), 0.12, 0.03, 0.6, gold_color, 5);
    add_candle(shell, place.moved({0, 0.6, 0}), 0.25);
  });
}

Mesh plinth_mesh(Color stone) {
  return Mesh().cylinder(at(0, 0.1, 0), 1, 0.2, shaded(stone, 0.8));
}

std::array<Mesh, 2> crypt_obstacles(Color stone) {
  Mesh column = plinth_mesh(stone);
  column.cylinder(at(0, 0.75, 0), 0.72, 1.2, shaded(stone, 1.15))
      .taper(at(0.12, 1.45, 0).turned_z(0.25), 0.58, 0.4, 0.4, shaded(stone, 1.1), 5);
  add_candle(column, at(-0.5, 1.35, 0.25).scaled(1.4), 0.2);
  Mesh tomb = plinth_mesh(stone);
  tomb.box(at(0, 0.5, 0), {1.05, 0.6, 1.45}, stone)
      .box(at(0, 0.87, 0).turned_y(0.1), {1.2, 0.16, 1.6}, shaded(stone, 1.2))
      .box(at(0, 0.97, 0).turned_y(0.1), {0.16, 0.06, 1.1}, bone_color)
      .box(at(0, 0.97, -0.2).turned_y(0.1), {0.65, 0.062, 0.16}, bone_color);
  return {column, tomb};
}

std::array<Mesh, 2> mire_obstacles(Color stone) {
  Mesh thicket = plinth_mesh(stone);
  thicket.add(mushroom_mesh(rgb(0x4FE0D0)), at(-0.1, 0.1, -0.1).scaled(1.45))
      .add(mushroom_mesh(rgb(0xB57BFF)), at(0.5, 0.1, 0.5).scaled(0.7));
  Mesh barrels;
  for (int i = 0; i < 3; ++i) {
    barrels.add(barrel_mesh(), Transform()
                                   .turned_y(pp::tau * i / 3)
                                   .moved({0, 0, 0.54})
                                   .stretched({1, 0.9 + 0.15 * i, 1}));
  }
  return {thicket, barrels};
}

std::array<Mesh, 2> court_obstacles(Color stone) {
  Mesh urn = plinth_mesh(stone);
  urn.taper(at(0, 0.55, 0), 0.35, 0.8, 0.7, gold_color)
      .taper(at(0, 1.1, 0), 0.8, 0.35, 0.4, gold_color)
      .taper(at(0, 1.42, 0), 0.35, 0.5, 0.25, gold_color)
      .cylinder(at(0, 1.53, 0), 0.4, 0.05, soot_color);
  Mesh obelisk = plinth_mesh(stone);
  obelisk.taper(at(0, 0.85, 0), 0.9, 0.55, 1.3, rgb(0x4A3A58), 4)
      .glowing(0.6)
      .cone(at(0, 1.75, 0), 0.55, 0.5, rgb(0xE0405A), 4);
  return {urn, obelisk};
}

}  // namespace

void add_props(Mesh& shell, int floor) {
  constexpr std::array props{add_crypt_props, add_mire_props, add_court_props};
  pp::Rng rng{7};
  props[floor](shell, rng);
  add_banners(shell, themes[floor]);
}

std::array<Mesh, 2> obstacle_meshes(int floor) {
  constexpr std::array makers{crypt_obstacles, mire_obstacles, court_obstacles};
  return makers[floor](themes[floor].brick);
}

}  // namespace bonemaze
