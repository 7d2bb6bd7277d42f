#pragma once

#include "player/recorder.hpp"

namespace playproof {

/// While it lives, Ctrl-C and SIGTERM ask the window to close; and a game that crashes, calls
/// `exit`, or is stuck when asked to close, has its recording finished before the process ends.
/// There can be one at a time.
class ExitGuard {
 public:
  /// `recorder` may be null.
  explicit ExitGuard(Recorder* recorder);
  ExitGuard(const ExitGuard&) = delete;
  ExitGuard& operator=(const ExitGuard&) = delete;
  ~ExitGuard();

  static bool asked_to_close();
};

}  // namespace playproof
