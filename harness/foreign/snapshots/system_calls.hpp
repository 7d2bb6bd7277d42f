#pragma once

#include <array>
#include <optional>

#include "foreign/snapshots/modules.hpp"

// The kernel tells of each system call that a game makes, through whichever library or none.
namespace playproof::snapshots {

struct SystemCall {
  long number = 0;
  std::array<long, 6> arguments{};

  /// Returns what the kernel does: minus an error's number on failure.
  long make() const;
  /// All that it may write to; nothing if that is not known.
  std::optional<Range> target() const;
};

class SystemCallListener {
 public:
  /// Makes the call in the game's place. It runs in a signal's handler.
  virtual long answer(const SystemCall& call) = 0;
  /// The game is about to make calls that cannot be watched, until it returns.
  virtual void lose_sight() = 0;

 protected:
  ~SystemCallListener() = default;
};

/// False if this kernel or processor cannot tell of them.
bool can_watch_system_calls();

/// For the calling thread; null stops it. Returns the listener that there was. It makes no system
/// call itself, except the first time in a process.
SystemCallListener* watch_system_calls(SystemCallListener* listener);

/// For a signal's handler: while this lives, calls go straight to the kernel.
class UnwatchedCalls {
 public:
  UnwatchedCalls();
  UnwatchedCalls(const UnwatchedCalls&) = delete;
  UnwatchedCalls& operator=(const UnwatchedCalls&) = delete;
  ~UnwatchedCalls();

 private:
  char before_;
};

}  // namespace playproof::snapshots
