#include "playproof/quaternion.hpp"

#include <array>

namespace playproof {

Quaternion Quaternion::of(const Transform& frame) {
  const auto& [i, j, k, origin] = frame;
  // Each is the answer times four times one of its parts. The largest loses the least to rounding.
  const std::array<Quaternion, 4> multiples{
      {{1 + i.x - j.y - k.z, i.y + j.x, i.z + k.x, j.z - k.y},
       {i.y + j.x, 1 - i.x + j.y - k.z, j.z + k.y, k.x - i.z},
       {i.z + k.x, j.z + k.y, 1 - i.x - j.y + k.z, i.y - j.x},
       {j.z - k.y, k.x - i.z, i.y - j.x, 1 + i.x + j.y + k.z}}};
  return normalized(std::ranges::max(multiples, {}, [](Quaternion q) { return dot(q, q); }));
}

Transform Quaternion::frame() const {
  return {{1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)},
          {2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)},
          {2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)}};
}

double turn_between(Quaternion a, Quaternion b) {
  const double cosine = std::min(std::fabs(dot(a, b)), 1.0);
  return 2 * atan2(std::sqrt(1 - cosine * cosine), cosine);
}

Quaternion slerp(Quaternion from, Quaternion to, double share) {
  constexpr double nearly_parallel = 0.9995;
  const double cosine = dot(from, to);
  const double way = cosine < 0 ? -1 : 1;
  if (cosine * way > nearly_parallel) {
    return normalized(from * (1 - share) + to * (way * share));
  }
  const double angle = turn_between(from, to) / 2;
  return normalized(from * sin((1 - share) * angle) + to * (way * sin(share * angle)));
}

}  // namespace playproof
