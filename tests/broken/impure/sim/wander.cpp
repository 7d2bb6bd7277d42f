#include <array>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace impure {

double last_stride = 0;
extern const double longest_stride;
const double longest_stride = 3;

inline constexpr std::array paces{1, 2, 3};

int pace(std::size_t index) {
  return paces.at(index);
}

double wander(double angle) {
  thread_local int calls = 0;
  const auto now = std::chrono::steady_clock::now().time_since_epoch().count();
  last_stride = std::sin(angle) * std::cos(angle) + std::fmod(angle, longest_stride) + ++calls;
  std::printf("%f", last_stride);
  return last_stride + static_cast<double>(now + std::rand());
}

}  // namespace impure
