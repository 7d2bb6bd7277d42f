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

/// Draws the camera back along its line of sight until it sees every point.
void back_off(pp::Camera& camera, pp::Window window, std::span<const Vec3> points) {
  const pp::Transform frame = camera.frame();
  const Vec2 spread = window.centre() / camera.focal_pixels(window);
  double away = 1;
  for (const Vec3 point : points) {
    const Vec3 offset = point - camera.target;
    const double needed = std::max(std::fabs(dot(offset, frame.x_axis)) / spread.x,
                                   std::fabs(dot(offset, frame.y_axis)) / spread.y);
    away = std::max(away, needed + dot(offset, frame.z_axis));
  }
  camera.eye = camera.target + frame.z_axis * away;
}

double lineup_spacing(pp::Window window) {
  return is_portrait(window) ? 1.75 : 2.3;
}

}  // namespace

pp::Camera room_camera(const State& state, pp::Window window) {
  const bool tall = is_portrait(window);
  const Vec3 target{0, 0, tall ? -0.5 : -1.05};
  pp::Camera camera{.eye = target + looking_down_from(tall ? 58 : 47),
                    .target = target,
                    .field_of_view = field_for(window, (tall ? 600 : 640) * interface_unit(window)),
                    .nearest = 0.5};
  const double half_width = tall ? 5.3 : room_half.x + 0.3;
  back_off(camera, window,
           std::array{Vec3{half_width, 0, room_half.y}, Vec3{0, 0, room_half.y + 0.5},
                      Vec3{0, door_icon_height + 0.95, 0.35 - room_half.y}});
  const Vec3 follow{tall ? 0.26 * std::clamp(state.hero.at.x, -room_half.x, room_half.x) : 0, 0, 0};
  camera.eye += follow;
  camera.target += follow;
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
