#include "playproof/plane.hpp"

#include "sim/room.hpp"
#include "view/theme.hpp"

namespace bonemaze {
namespace {

constexpr double wall_thickness = 0.7;
constexpr double near_wall_height = 0.45;
constexpr double mortar = 0.03;

/// A rectangle on the xy plane of `place`, seen from +z.
void add_slab(Mesh& mesh, const Transform& place, pp::Rect box, Color color) {
  mesh.face(
      std::array{place * Vec3{box.x, box.y, 0}, place * Vec3{box.right(), box.y, 0},
                 place * Vec3{box.right(), box.bottom(), 0}, place * Vec3{box.x, box.bottom(), 0}},
      color);
}

/// Courses of stones, each set half a stone along from the last, over dark mortar.
void add_courses(Mesh& mesh, const Transform& place, Vec2 size, Vec2 stone, Color color,
                 pp::Rng& rng) {
  const pp::Rect whole{-size.x / 2, 0, size.x, size.y};
  for (int row = 0; row * stone.y < size.y; ++row) {
    for (int column = 0; column * stone.x < size.x + stone.x; ++column) {
      const double x = whole.x + (column - 0.5 * (row % 2)) * stone.x;
      const pp::Rect box = overlap(whole, {x, row * stone.y, stone.x, stone.y}).grown(-mortar);
      if (!box.empty()) {
        add_slab(mesh, place, box, shaded(color, rng.between(0.8, 1.06)));
      }
    }
  }
  // Last, so that the depth test spares it from being lit where stones cover it.
  add_slab(mesh, place.moved({0, 0, -0.015}), whole, shaded(color, 0.42));
}

void add_coping(Mesh& mesh, Vec3 from, Vec3 to, Color color, pp::Rng& rng) {
  const int count = static_cast<int>(distance(from, to) / 1.05);
  const Vec3 along = (to - from) / count;
  const Vec3 size{std::max(wall_thickness + 0.1, std::fabs(along.x) - 0.05), 0.2,
                  std::max(wall_thickness + 0.1, std::fabs(along.z) - 0.05)};
  for (int i = 0; i < count; ++i) {
    mesh.box(Transform::at(from + along * (i + 0.5) + Vec3{0, rng.between(-0.03, 0.05), 0}), size,
             shaded(color, rng.between(0.6, 0.8)));
  }
}

void add_walls(Mesh& mesh, Color color, pp::Rng& rng) {
  constexpr Vec2 brick{1, 0.5};
  const Vec2 half = room_half;
  const Vec2 out = half + Vec2{wall_thickness, wall_thickness} / 2;
  const double width = 2 * (half.x + wall_thickness);
  add_courses(mesh, at(0, 0, -half.y), {width, far_wall_height}, brick, color, rng);
  add_coping(mesh, {-width / 2, far_wall_height, -out.y}, {width / 2, far_wall_height, -out.y},
             color, rng);
  add_coping(mesh, {-width / 2, near_wall_height, out.y}, {width / 2, near_wall_height, out.y},
             color, rng);
  add_courses(mesh, at(0, 0, half.y).turned_y(pp::pi), {width, near_wall_height}, brick, color,
              rng);
  add_courses(mesh, at(0, -1.5, half.y + wall_thickness), {width, 1.5 + near_wall_height}, brick,
              shaded(color, 0.6), rng);
  on_both_sides([&](double side) {
    add_courses(mesh, at(side * half.x, 0, 0).turned_y(-side * pp::pi / 2),
                {2 * half.y, side_wall_height}, brick, color, rng);
    add_coping(mesh, {side * out.x, side_wall_height, -half.y},
               {side * out.x, side_wall_height, half.y}, color, rng);
    for (const double z : {-half.y + 0.1, out.y}) {
      const double height = z < 0 ? far_wall_height + 0.4 : side_wall_height + 0.2;
      mesh.box(at(side * (out.x + 0.1), height / 2, z), {0.9, height, 0.9}, shaded(color, 0.8))
          .box(at(side * (out.x + 0.1), height, z), {1.1, 0.2, 1.1}, shaded(color, 0.7));
    }
  });
}

/// The rock that the room is cut from, lost in the dark a few metres out.
void add_bedrock(Mesh& mesh, Color color, pp::Rng& rng) {
  constexpr double block = 1.5;
  for (int row = -8; row < 9; ++row) {
    for (int column = -9; column < 9; ++column) {
      const Vec2 place = Vec2{column + 0.5, row + 0.5} * block;
      const Vec2 beyond = Vec2{std::fabs(place.x), std::fabs(place.y)} - room_half;
      const double away = std::max(beyond.x, beyond.y);
      if (away < 1.2 || away > 6.5) {
        continue;
      }
      const double top = (place.y < -room_half.y ? 2.6 : 0.3) + rng.between(-0.6, 0.5) -
                         (place.y > room_half.y ? 1.2 : 0);
      const double light = rng.between(0.4, 0.55) * (1 - pp::progress(away, 0, 6.5));
      mesh.box(at(place.x, top - 2, place.y).turned_y(rng.between(-0.2, 0.2)),
               {block + 0.1, 4, block + 0.1}, mix(shaded(void_color, 1.6), color, light));
    }
  }
}

Mesh door_frame_mesh(Color color) {
  Mesh frame;
  constexpr double half = door_half_width;
  frame.glowing(1)
      .box(at(0, door_height / 2, 0), {2 * half, door_height, 0.04}, void_color)
      .glowing(0);
  on_both_sides([&](double side) {
    for (int stone = 0; stone < 3; ++stone) {
      frame.box(at(side * (half + 0.12), 0.3 + 0.6 * stone, 0.05),
                {0.36 - 0.06 * (stone % 2), 0.56, 0.3}, shaded(color, 1.25));
    }
    frame.box(at(side * 0.62, door_height - 0.08, 0.05).turned_z(-side * 0.45), {0.9, 0.36, 0.3},
              shaded(color, 1.2));
  });
  return frame.box(at(0, door_height + 0.14, 0.06), {0.5, 0.44, 0.34}, shaded(color, 1.35));
}

Masonry make_masonry(int floor) {
  const Theme& theme = themes[floor];
  pp::Rng rng{static_cast<std::uint32_t>(floor) + 11};
  Masonry made{.obstacles = obstacle_meshes(floor), .door_frame = door_frame_mesh(theme.brick)};
  constexpr std::array<Vec2, floors_in_run> flagstones{{{1.4, 1.05}, {1, 0.75}, {1.75, 1.75}}};
  add_courses(made.shell, at(0, 0, room_half.y).turned_x(-pp::pi / 2), room_half * 2,
              flagstones[floor], theme.flagstone, rng);
  add_walls(made.shell, theme.brick, rng);
  add_props(made.shell, floor);
  add_bedrock(made.shell, theme.brick, rng);
  return made;
}

}  // namespace

const Masonry& masonry_of(int floor) {
  static const std::array all{make_masonry(0), make_masonry(1), make_masonry(2)};
  return all[floor];
}

}  // namespace bonemaze
