#pragma once

#include <vector>

#include "platform/workers/tracee.hpp"

// The watchdog stops a loop anywhere, and most often in some function that the loop calls. What
// tells one hang from another is the part of the stack that stays. Samples at intervals would miss
// a loop that spends next to no time in its own code, so each line of each function on the stack
// gets a breakpoint, and gives a sample if it runs at all.
namespace playproof {

/// Watches a hung worker for a little longer. The first stack is that at which it was found. There
/// are none if it cannot be traced, or is in no function of a game.
std::vector<CallStack> probe_hang(Tracee& tracee, double hang_seconds);

}  // namespace playproof
