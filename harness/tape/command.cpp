#include "tape/command.hpp"

#include <cmath>

#include "tape/format.hpp"

namespace playproof {

std::int64_t ticks_in(Duration duration, int ticks_per_second) {
  // Far past the limit on a tape's ticks, and far from overflow.
  constexpr double most_ticks = 1e15;
  const double ticks = duration.amount * (duration.in_seconds ? ticks_per_second : 1);
  return std::llround(std::min(ticks, most_ticks));
}

std::string to_string(const Condition& condition) {
  const std::string_view sign = comparison_signs[static_cast<std::size_t>(condition.comparison)];
  return condition.path + " " + std::string(sign) + " " + tape_word(condition.value);
}

}  // namespace playproof
