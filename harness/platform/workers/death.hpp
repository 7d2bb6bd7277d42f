#pragma once

#include <span>
#include <string>

#include "platform/workers/stack.hpp"
#include "platform/workers/worker.hpp"

namespace playproof {

/// What its parent saw of a worker's end.
struct WorkerEnd {
  int wait_status = 0;
  /// The watchdog brought it about.
  bool hung = false;
  /// What the watchdog found was a worker that somebody had suspended.
  bool suspended = false;
  /// It hung by sleeping.
  bool slept = false;
  /// As from `probe_hang`.
  std::vector<CallStack> hang_stacks;
};

/// Pieces a worker's end together from that and its last messages.
Death death_from(std::span<const std::string> messages, const WorkerEnd& end);

Death death_of(const MachineTrouble& trouble);

}  // namespace playproof
