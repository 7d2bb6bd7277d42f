#pragma once

#include <cstdint>

#include <sys/types.h>

namespace playproof {

/// How often a watchdog is meant to look.
inline constexpr int watch_interval_ms = 20;

/// Measures how long a process has gone without a sign of life. It goes by processor time and by
/// time asleep, so that a busy machine does not make a healthy process look hung.
class Watchdog {
 public:
  void look(pid_t process, bool shows_life);

  /// Whether it has used that much processor time.
  bool has_worked(double seconds) const;
  /// Whether it has slept for ten times as long, in one stretch or in many.
  bool has_slept_through(double seconds) const;
  /// Whether the last look found it suspended, as by SIGSTOP.
  bool finds_suspended() const { return state_ == 'T'; }

 private:
  bool has_looked_ = false;
  double used_ = 0;
  double used_at_life_ = 0;
  /// Counting looks rather than wall time forgives a run that was suspended as a whole.
  std::int64_t looks_asleep_ = 0;
  char state_ = 'R';
};

}  // namespace playproof
