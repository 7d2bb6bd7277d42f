#include "core/tape/command.hpp"

#include "playproof/ticks.hpp"

#include "core/tape/format.hpp"

namespace playproof {

std::int64_t ticks_in(Duration duration, int ticks_per_second) {
  return ticks_in<std::int64_t>(duration.amount, duration.in_seconds ? ticks_per_second : 1);
}

}  // namespace playproof
