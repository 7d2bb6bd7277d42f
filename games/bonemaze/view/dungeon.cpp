#include "view/dungeon.hpp"

#include "sim/room.hpp"
#include "view/actors.hpp"
#include "view/icons.hpp"
#include "view/theme.hpp"

namespace bonemaze {
namespace {

constexpr double least_icon_share = 0.9;
constexpr double gate_seconds = 0.4;

/// Where the flames are: at most six, which leaves half the pool of lights for what moves.
std::vector<Vec3> torch_places(const State& state) {
  constexpr double height = 1.9;
  const double far = 0.3 - room_half.y;
  std::vector<Vec3> places;
  on_both_sides([&](double side) {
    places.push_back({5.95 * side, height, far});
    places.push_back({(state.doors.size() == 2 ? 3.8 : 1.9) * side, height, far});
    places.push_back({(room_half.x - 0.3) * side, height, 2.2});
  });
  return places;
}

double flicker(Vec3 place, double seconds) {
  const double phase = 3 * place.x + place.z;
  return 1 + 0.07 * pp::sin(9 * seconds + phase) + 0.05 * pp::sin(23 * seconds + 2 * phase);
}

void draw_torches(pp::DrawList& list, const State& state, double seconds) {
  static const Mesh bracket = Mesh()
                                  .taper(at(0, -0.5, 0), 0.04, 0.07, 0.6, timber_color, 5)
                                  .taper(at(0, -0.16, 0), 0.08, 0.2, 0.2, iron_color, 6);
  static const Mesh flame = Mesh()
                                .glowing(1)
                                .sphere({}, 0.15, rgb(0xFFFFFF), 5)
                                .cone(at(0, 0.26, 0), 0.13, 0.42, rgb(0xFFFFFF), 5);
  const auto item = list.label("torches", may_hide);
  const Color color = theme_of(state).flame;
  for (const Vec3 place : torch_places(state)) {
    const double strength = flicker(place, seconds);
    list.mesh(bracket, Transform::at(place));
    list.mesh(flame, Transform::at(place).stretched({1, strength * strength, 1}),
              {.tint = mix(color, rgb(0xFFFFE0), 0.45)});
    const Vec3 inward = normalized(Vec3{-place.x, 0, -2 * place.z}) * 0.6;
    list.light({place + inward, color, 0.85 * strength, 6.6});
  }
}

double gate_lift(const State& state) {
  return state.doors_open ? pp::progress(state.clear_ticks * tick_seconds, 0, gate_seconds) : 0;
}

Mesh portcullis_mesh() {
  Mesh bars;
  for (int bar = -2; bar <= 2; ++bar) {
    bars.box(at(0.32 * bar, -door_height / 2, 0), {0.07, door_height, 0.06}, rgb(0x8A8F9C));
  }
  for (const double down : {0.6, 1.4}) {
    bars.box(at(0, -down, 0.02), {2 * door_half_width, 0.09, 0.06}, rgb(0x8A8F9C));
  }
  return bars;
}

void draw_doors(pp::DrawList& list, const State& state) {
  static const Mesh portcullis = portcullis_mesh();
  for (int index = 0; index < state.doors.size(); ++index) {
    const auto item = list.label("door", may_hide);
    const Transform place = Transform::at(pp::above(door_place(index, state.doors.size())));
    list.mesh(masonry_of(floor_index(state)).door_frame, place);
    list.mesh(portcullis,
              place.moved({0, door_height, 0.08}).stretched({1, 1 - 0.85 * gate_lift(state), 1}));
  }
}

void draw_doorway_light(pp::DrawList& list, Vec2 threshold, Color color) {
  const Color clear = faded(color, 0);
  {
    const auto doorway = list.on_plane(Transform::at(pp::above(threshold + Vec2{0, 0.04})));
    list.blend(pp::Blend::add);
    list.fill_rect({-door_half_width, 0, 2 * door_half_width, door_height},
                   pp::Paint::linear({}, {0, door_height}, {{0, faded(color, 0.75)}, {1, clear}}));
  }
  const auto floor = list.on_floor();
  draw_glow(list, threshold, 2.2, faded(color, 0.5));
}

/// An elite or a boss is tall enough to stand in front of one, and so is a hero in mid-leap.
bool icons_must_show(const State& state) {
  return state.screen == Screen::play && !state.paused && state.hero.action != Action::skill &&
         std::ranges::all_of(state.enemies, is_common, &Enemy::kind);
}

}  // namespace

pp::Lighting lighting_of(const State& state) {
  const Color sky = theme_of(state).sky;
  return {.sky = sky,
          .ground = shaded(sky, 0.45),
          .sun = rgb(0x38363C),
          .toward_sun = {-0.45, 0.75, 0.6}};
}

void draw_glow(pp::DrawList& list, Vec2 at, double radius, Color color) {
  const auto added = list.save();
  list.blend(pp::Blend::add);
  // One white ramp, tinted, serves every glow.
  pp::Paint paint = pp::Paint::radial(
      at, radius,
      {{0, {1, 1, 1, 1}}, {0.3, {1, 1, 1, 0.42F}}, {0.65, {1, 1, 1, 0.1F}}, {1, {1, 1, 1, 0}}});
  paint.color = color;
  list.fill_circle(at, radius, paint);
}

void draw_room(pp::DrawList& list, const State& state, double seconds) {
  {
    const auto item = list.label("walls");
    list.mesh(masonry_of(floor_index(state)).shell, {});
  }
  draw_doors(list, state);
  draw_torches(list, state, seconds);
}

void draw_obstacles(pp::DrawList& list, const State& state) {
  const auto item = list.label("obstacles", may_hide);
  const std::array<Mesh, 2>& meshes = masonry_of(floor_index(state)).obstacles;
  for (const Obstacle& obstacle : obstacles_in(state.layout)) {
    const double radius = obstacle.radius;
    list.mesh(meshes[radius > 0.62 ? 1 : 0],
              Transform::at(pp::above(obstacle.at)).stretched({radius, 0.8, radius}));
  }
}

void draw_room_glow(pp::DrawList& list, const State& state, double seconds) {
  const auto item = list.label("glow", may_hide);
  for (const Vec3 place : torch_places(state)) {
    const auto card = list.facing_camera(lerp(place, list.camera().eye, 0.03));
    draw_glow(list, {}, 1.1 * flicker(place, seconds), faded(theme_of(state).flame, 0.6));
  }
  list.fade(gate_lift(state));
  for (int index = 0; index < state.doors.size(); ++index) {
    draw_doorway_light(list, door_place(index, state.doors.size()), color_of(state.doors[index]));
  }
}

void draw_door_icons(pp::DrawList& list, const State& state) {
  // The card leans back to face the camera, so it hangs well clear of the wall.
  constexpr double clearance = 0.6;
  for (int index = 0; index < state.doors.size(); ++index) {
    const Reward reward = state.doors[index];
    const Vec2 place = door_place(index, state.doors.size()) + Vec2{0, clearance};
    const auto item = list.label("door.icon", icons_must_show(state)
                                                  ? pp::Visibility{.at_least = least_icon_share}
                                                  : may_hide);
    const auto card = list.facing_camera(pp::above(place, door_icon_height));
    draw_medallion(list, icon_of(reward), {}, door_icon_radius, color_of(reward));
  }
}

}  // namespace bonemaze
