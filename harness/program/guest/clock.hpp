// The virtual clock. It moves only when every thread waits, or one spins on it.
#pragma once

#include <ctime>
#include <limits>

#include "program/guest/kernel.hpp"

namespace playproof::guest {

/// Nanoseconds since the launch.
using Time = std::int64_t;
inline constexpr Time millisecond = 1'000'000;
inline constexpr Time second = 1000 * millisecond;
inline constexpr Time never = std::numeric_limits<Time>::max();

Time now();
/// The first end of a tick that is later than now.
Time next_tick_end();
/// The same for a refresh of a display of this rate.
Time next_refresh(int rate);
/// For the scheduler. Each tick that ends meanwhile is reported.
void advance_clock(Time until);

/// What a clock showed at the launch.
Time origin_of(clockid_t clock);
Time time_of(const timespec& time);
/// The moment after so long; `never` for null.
Time deadline_after(const timespec* wait);

/// The program has presented, polled or slept, and so does not hang.
void note_life();
/// It has found no input, which is life too; but it may be spinning.
void note_empty_poll();
/// The program has looked for something that only time brings, such as by reading a clock. A few
/// looks are free, and each further one takes `cost`.
void note_spin(Time cost);

Answer answer_clock_call(const SystemCall& call);

}  // namespace playproof::guest
