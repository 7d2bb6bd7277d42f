#pragma once

#include "playproof/model.hpp"

// Taking transforms apart, and comparing them.
namespace playproof::gltf {

Transform inverse_of(const Transform& frame);
/// By how much it scales lengths, on average.
double scale_of(const Transform& frame);
/// With axes of length 1, at the origin.
Transform axes_of(const Transform& frame);
/// In radians. 0 if either has no length.
double angle_between(Vec3 a, Vec3 b);
/// In radians, between their axes.
double angle_between(const Transform& a, const Transform& b);
/// It only turns, shifts, and scales all ways alike.
bool keeps_shapes(const Transform& frame);
/// Its axes are not square to each other, so no JointPose gives it.
bool is_sheared(const Transform& frame);
JointPose pose_in(const Transform& frame);
/// The turn `b`, and then `a`.
Quaternion product(Quaternion a, Quaternion b);

}  // namespace playproof::gltf
