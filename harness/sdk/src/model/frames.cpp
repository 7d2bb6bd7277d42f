#include "frames.hpp"

namespace playproof::gltf {
namespace {

/// Files hold floats, and some round them further.
constexpr double rounding = 1e-3;

double volume_of(const Transform& frame) {
  return dot(cross(frame.x_axis, frame.y_axis), frame.z_axis);
}

}  // namespace

Transform inverse_of(const Transform& frame) {
  const double volume = volume_of(frame);
  const Vec3 x = cross(frame.y_axis, frame.z_axis) / volume;
  const Vec3 y = cross(frame.z_axis, frame.x_axis) / volume;
  const Vec3 z = cross(frame.x_axis, frame.y_axis) / volume;
  return Transform{{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}}.moved(-frame.origin);
}

double scale_of(const Transform& frame) {
  return (length(frame.x_axis) + length(frame.y_axis) + length(frame.z_axis)) / 3;
}

Transform axes_of(const Transform& frame) {
  return volume_of(frame) == 0 ? Transform()
                               : Transform{normalized(frame.x_axis), normalized(frame.y_axis),
                                           normalized(frame.z_axis)};
}

double angle_between(Vec3 a, Vec3 b) {
  return dot(a, a) * dot(b, b) == 0 ? 0 : atan2(length(cross(a, b)), dot(a, b));
}

double angle_between(const Transform& a, const Transform& b) {
  return turn_between(pose_in(a).turn, pose_in(b).turn);
}

bool keeps_shapes(const Transform& frame) {
  const double scale = scale_of(frame);
  const auto is_even = [&](Vec3 axis) { return std::fabs(length(axis) / scale - 1) < rounding; };
  return !frame.mirrors() && !is_sheared(frame) &&
         std::ranges::all_of(std::array{frame.x_axis, frame.y_axis, frame.z_axis}, is_even);
}

bool is_sheared(const Transform& frame) {
  const auto [x, y, z, origin] = axes_of(frame);
  return std::fabs(dot(x, y)) + std::fabs(dot(y, z)) + std::fabs(dot(z, x)) > 10 * rounding;
}

JointPose pose_in(const Transform& frame) {
  const Vec3 scale{length(frame.x_axis) * (frame.mirrors() ? -1 : 1), length(frame.y_axis),
                   length(frame.z_axis)};
  Transform turned{normalized(frame.x_axis) * (frame.mirrors() ? -1 : 1), normalized(frame.y_axis),
                   normalized(frame.z_axis)};
  // An axis that is flattened to nothing is still square to the other two.
  auto& [x, y, z, origin] = turned;
  x = scale.x == 0 ? cross(y, z) : x;
  y = scale.y == 0 ? cross(z, x) : y;
  z = scale.z == 0 ? cross(x, y) : z;
  return {frame.origin, volume_of(turned) == 0 ? Quaternion() : Quaternion::of(turned), scale};
}

Quaternion product(Quaternion a, Quaternion b) {
  return {
      a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
      a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

}  // namespace playproof::gltf
