#pragma once

#include <csignal>
#include <span>

#include "platform/descriptor.hpp"
#include "platform/workers/worker.hpp"

// The forked side of a worker. WorkerHandle is the other side.
namespace playproof::worker_process {

/// What the watchdog sees of a worker.
struct Pulse {
  volatile std::uint64_t beats = 0;
  volatile int pauses = 0;
  /// If not 0, the worker answers with its CrashTape at this beat.
  volatile std::uint64_t last_beat = 0;
};

/// The watchdog sends this to a hung worker, which then reports as if it had crashed.
inline constexpr int hang_signal = SIGUSR1;

/// A worker writes encoded strings, each of which begins with one of these.
enum class Message : char {
  answer = 'a',
  /// The number of a signal that another process has sent. Nothing follows it.
  killer = 's',
  /// The trouble that follows has been met twice.
  retried = 'r',
  /// The functions that threw the exception that follows.
  thrower = 'w',
  /// A piece of what a sanitizer prints.
  sanitizer = 'z',
  /// The rest, in this order, come from a dying worker. Its tape is last, since making it may fail.
  kind = 'k',
  cause = 'c',
  /// Return addresses, as raw pointers.
  frames = 'f',
  tape = 't',
};

/// Runs the tasks whose indices arrive on `orders`, until it closes.
[[noreturn]] void serve(std::span<const Task> tasks, const Descriptor& orders,
                        const Descriptor& messages, Pulse& pulse);

}  // namespace playproof::worker_process
