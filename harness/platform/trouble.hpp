#pragma once

#include <string>

#include "playproof/error.hpp"

// Trouble is what befalls the harness and says nothing about a game: a process that is killed from
// outside or cannot start, a full disk. It is never a result. Work that meets it is tried again
// once, and then fails with the cause.
namespace playproof {

/// Commands print it and exit with status 3. In a job, it leaves the check undecided.
class MachineTrouble : public MachineLacks {
 public:
  explicit MachineTrouble(const std::string& cause, bool was_retried = false)
      : MachineLacks(cause), was_retried_(was_retried) {}

  /// If so, those further out do not try again.
  bool was_retried() const { return was_retried_; }

 private:
  bool was_retried_;
};

/// Whether an `errno` means that the machine has run out of something, or is failing.
bool is_trouble(int error_number);

/// Whether it is a signal that a fault in a program does not raise, such as SIGKILL or SIGTERM.
bool comes_from_outside(int signal);

/// Such as "was killed by SIGTERM (Terminated)".
std::string killed_by(int signal);

/// Gives a shortage a moment to pass.
void wait_before_retry();

/// The cause of trouble that a second try has met too.
std::string met_twice(const std::string& cause);

}  // namespace playproof
