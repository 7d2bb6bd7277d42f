#include "playproof/scene.hpp"

namespace playproof {

Transform Camera::frame() const {
  const Vec3 back = eye == target ? Vec3{0, 0, 1} : normalized(eye - target);
  const Vec3 level = cross(Vec3{0, 1, 0}, back);
  const Vec3 right = length(level) > 1e-9 ? normalized(level) : Vec3{1, 0, 0};
  return {right, cross(back, right), back, eye};
}

double Camera::focal_pixels(Window window) const {
  const Vec2 half = direction(field_of_view / 2);
  return window.height / 2.0 * half.x / half.y;
}

std::optional<Vec2> Camera::project(Vec3 point, Window window) const {
  const Transform own = frame();
  const Vec3 offset = point - eye;
  const double ahead = -dot(offset, own.z_axis);
  if (ahead < nearest) {
    return std::nullopt;
  }
  const Vec2 across{dot(offset, own.x_axis), -stretch * dot(offset, own.y_axis)};
  return window.centre() + across * (focal_pixels(window) / ahead);
}

}  // namespace playproof
