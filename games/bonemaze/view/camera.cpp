#include "view/camera.hpp"

#include "sim/controls.hpp"
#include "sim/room.hpp"
#include "view/dungeon.hpp"

namespace bonemaze {
namespace {

using pp::Vec3;

constexpr double lineup_row = -2.2;

Vec3 looking_down_from(double degrees) {
  const Vec2 slope = pp::direction(pp::radians(degrees));
  return {0, slope.y, slope.x};
}

double field_for(pp::Window window, double focal_pixels) {
  return 2 * pp::atan2(window.height / 2.0, focal_pixels);
}

/// Around the room's floor, a hero in its near corners and the icons over its doors.
pp::Rect room_as_seen(const pp::Camera& camera, pp::Window window) {
  pp::Extent seen;
  for (const Vec3 point : {Vec3{room_half.x + 0.2, 0, room_half.y + 0.3},
                           Vec3{room_half.x + 0.1, 1.8, room_half.y - 0.4},
                           Vec3{0, door_icon_height + 0.8, 0.35 - room_half.y}}) {
    const Vec2 at = camera.project(point, window).value_or(window.centre());
    seen.add(at);
    seen.add({window.width - at.x, at.y});
  }
  return seen.rect();
}

double lineup_spacing(pp::Window window) {
  return is_portrait(window) ? 1.75 : 2.3;
}

}  // namespace

pp::Rect room_view(pp::Window window) {
  const double unit = interface_unit(window);
  const Vec2 size = window.size();
  return is_portrait(window) ? pp::Rect::between({0, 92 * unit}, {size.x, size.y - 150 * unit})
                             : pp::Rect::between({62 * unit, 0}, size - Vec2{62, 42} * unit);
}

pp::Camera room_camera(pp::Window window) {
  constexpr double most_stretch = 1.7;
  constexpr int fitting_rounds = 8;
  const bool tall = is_portrait(window);
  const pp::Rect view = room_view(window);
  const Vec3 back = looking_down_from(tall ? 58 : 47);
  pp::Camera camera{
      .eye = back * 30,
      .field_of_view = field_for(window, (tall ? 1100 : 640) * interface_unit(window)),
      .nearest = 0.5};
  for (int round = 0; round < fitting_rounds; ++round) {
    const pp::Rect seen = room_as_seen(camera, window);
    const double wide = seen.width / view.width;
    const double high = seen.height / view.height;
    const double away = distance(camera.eye, camera.target);
    const double metres_a_pixel = away / (camera.focal_pixels(window) * camera.stretch * back.y);
    const double stretch = tall ? std::clamp(camera.stretch * wide / high, 1.0, most_stretch) : 1;
    camera.target.z += (seen.centre().y - view.centre().y) * metres_a_pixel;
    camera.eye = camera.target +
                 back * away * pp::lerp(1, std::max(wide, high * stretch / camera.stretch), 0.85);
    camera.stretch = stretch;
  }
  return camera;
}

pp::Camera lineup_camera(pp::Window window) {
  constexpr double away = 7;
  const bool tall = is_portrait(window);
  const double pixels_a_metre = (tall ? 78 : 152) * interface_unit(window) / lineup_spacing(window);
  const Vec3 target{0, tall ? -0.75 : 0.75, lineup_row};
  return {.eye = target + looking_down_from(tall ? 26 : 17) * away,
          .target = target,
          .field_of_view = field_for(window, pixels_a_metre * (tall ? away - 0.7 : away))};
}

Vec2 lineup_place(HeroKind hero, pp::Window window) {
  return {(static_cast<int>(hero) - 1.5) * lineup_spacing(window), lineup_row};
}

}  // namespace bonemaze
