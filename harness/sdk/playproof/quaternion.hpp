#pragma once

#include "playproof/space.hpp"

namespace playproof {

/// A turn in space, as glTF stores it.
struct Quaternion {
  double x = 0;
  double y = 0;
  double z = 0;
  double w = 1;

  /// The turn of a frame whose axes are square to each other and of length 1.
  static Quaternion of(const Transform& frame);
  Transform frame() const;

  friend constexpr bool operator==(Quaternion, Quaternion) = default;
  friend constexpr Quaternion operator+(Quaternion a, Quaternion b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w};
  }
  friend constexpr Quaternion operator*(Quaternion q, double k) {
    return {q.x * k, q.y * k, q.z * k, q.w * k};
  }
  friend constexpr double dot(Quaternion a, Quaternion b) {
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
  }
  friend Quaternion normalized(Quaternion q) {
    return dot(q, q) > 0 ? q * (1 / std::sqrt(dot(q, q))) : Quaternion{};
  }
};

/// In radians, the short way round.
double turn_between(Quaternion a, Quaternion b);
/// At an even pace, the short way round.
Quaternion slerp(Quaternion from, Quaternion to, double share);

}  // namespace playproof
