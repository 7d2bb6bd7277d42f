#include "program/guest/clock.hpp"

#include <cstring>

#include <sys/resource.h>
#include <sys/time.h>
#include <sys/times.h>

#include "program/guest/death.hpp"
#include "program/guest/link.hpp"
#include "program/guest/threads.hpp"

namespace playproof::guest {
namespace {

/// 1 January 2024. The seed chooses a moment in the four years from then.
constexpr Time first_date_seconds = 1'704'067'200;
constexpr Time date_range_seconds = Time{1461} * 86'400;
constexpr Time uptime = 1000 * second;
/// A loader that times its steps must not use up ticks.
constexpr int free_looks = 1000;
constexpr Time clock_reading = millisecond / 20;
constexpr Time longest_without_life = 30 * second;

struct Clock {
  Time now = 0;
  /// When tick 0 ends. A launcher's sleep takes no tick.
  Time first_tick_end = 0;
  Time last_life = 0;
  int looks = 0;
};

Time end_of_tick(std::int64_t tick) {
  return the<Clock>().first_tick_end + tick * second / protocol::ticks_per_second;
}

Time reading(clockid_t clock) {
  note_spin(clock_reading);
  return origin_of(clock) + now();
}

long sleep_call(Time until) {
  if (is_main_thread()) {
    note_life();
  }
  // A loop of empty sleeps waits for something too.
  until > now() ? sleep_until(until) : note_spin(millisecond);
  return 0;
}

}  // namespace

int read_clock(clockid_t clock, timespec* time) PLAYPROOF_STANDS_FOR("clock_gettime");
int read_clock(clockid_t clock, timespec* time) {
  const Time shown = reading(clock);
  *time = {shown / second, shown % second};
  return 0;
}

int read_day(timeval* time, struct timezone* zone) PLAYPROOF_STANDS_FOR("gettimeofday");
int read_day(timeval* time, struct timezone* zone) {
  const Time shown = reading(CLOCK_REALTIME);
  if (time != nullptr) {
    *time = {shown / second, shown % second / 1000};
  }
  if (zone != nullptr) {
    *zone = {};
  }
  return 0;
}

time_t read_seconds(time_t* copy) PLAYPROOF_STANDS_FOR("time");
time_t read_seconds(time_t* copy) {
  const time_t seconds = reading(CLOCK_REALTIME) / second;
  return copy != nullptr ? *copy = seconds : seconds;
}

int read_calendar(timespec* time, int base) PLAYPROOF_STANDS_FOR("timespec_get");
int read_calendar(timespec* time, int base) {
  read_clock(CLOCK_REALTIME, time);
  return base;
}

Time now() {
  return the<Clock>().now;
}

Time next_tick_end() {
  const Time end = end_of_tick(current_tick());
  return end > now() ? end : end_of_tick(current_tick() + 1);
}

Time next_refresh(int rate) {
  const Time first = the<Clock>().first_tick_end;
  const Time passed = ((now() - first + 1) * rate - 1) / second;
  return first + (passed + 1) * second / rate;
}

void advance_clock(Time until) {
  auto& clock = the<Clock>();
  if (!the<Launch>().is_game) {
    clock.first_tick_end = clock.last_life = until;
  }
  while (until > end_of_tick(current_tick())) {
    end_tick();
  }
  clock.now = until;
  if (main_thread_sleeps()) {
    note_life();
  }
  if (until - clock.last_life > longest_without_life) {
    die_of_hang();
  }
}

Time origin_of(clockid_t clock) {
  if (clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE || clock == CLOCK_TAI) {
    const auto offset = static_cast<Time>(mixed(the<Launch>().seed, 1) % date_range_seconds);
    return (first_date_seconds + offset) * second + offset * 7919 % second;
  }
  const bool counts_work =
      clock == CLOCK_PROCESS_CPUTIME_ID || clock == CLOCK_THREAD_CPUTIME_ID || clock < 0;
  return counts_work ? 0 : uptime + static_cast<Time>(mixed(the<Launch>().seed, 4) % second);
}

Time time_of(const timespec& time) {
  return std::min(time.tv_sec, never / second / 2) * second + time.tv_nsec;
}

Time deadline_after(const timespec* wait) {
  return wait == nullptr ? never : now() + time_of(*wait);
}

void note_life() {
  the<Clock>().last_life = now();
  the<Clock>().looks = 0;
}

void note_empty_poll() {
  note_spin(millisecond);
  the<Clock>().last_life = now();
}

void note_spin(Time cost) {
  if (int& looks = the<Clock>().looks; looks < free_looks) {
    looks += static_cast<int>(cost / clock_reading);
  } else {
    spin_until(now() + cost);
  }
}

Answer answer_clock_call(const SystemCall& call) {
  switch (call.number) {
    case SYS_clock_gettime:
      return read_clock(call.integer(0), call.pointer<timespec>(1));
    case SYS_gettimeofday:
      return read_day(call.pointer<timeval>(0), call.pointer<struct timezone>(1));
    case SYS_time:
      return read_seconds(call.pointer<time_t>(0));
    case SYS_times:
      if (auto* used = call.pointer<tms>(0)) {
        *used = {.tms_utime = now() / (10 * millisecond)};
      }
      return reading(CLOCK_MONOTONIC) / (10 * millisecond);
    case SYS_getrusage:
      *call.pointer<rusage>(1) = {.ru_utime = {now() / second, now() % second / 1000}};
      return 0;
    case SYS_nanosleep:
      return sleep_call(deadline_after(call.pointer<timespec>(0)));
    case SYS_clock_nanosleep:
      return sleep_call((call.integer(1) & TIMER_ABSTIME) != 0
                            ? time_of(*call.pointer<timespec>(2)) - origin_of(call.integer(0))
                            : deadline_after(call.pointer<timespec>(2)));
    case SYS_alarm:
      return 0;
    case SYS_setitimer:
    case SYS_timer_create:
    case SYS_timerfd_create:
      tell(protocol::Reply::Kind::refused, "use a timer of the kernel");
      return -ENOSYS;
    default:
      return {};
  }
}

}  // namespace playproof::guest
