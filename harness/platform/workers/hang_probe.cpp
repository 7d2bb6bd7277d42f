#include "platform/workers/hang_probe.hpp"

#include <algorithm>
#include <set>

#include "platform/workers/watchdog.hpp"

namespace playproof {
namespace {

/// A function that has not returned in this much processor time is part of the hang.
double probing_seconds(double hang_seconds) {
  return std::clamp(1.0, hang_seconds / 5, hang_seconds / 2);
}

/// A recursion is no different for being deeper, so each address is kept only where it is
/// outermost.
CallStack without_repeats(CallStack stack) {
  std::set<std::uintptr_t> seen;
  const auto kept_end = std::remove_if(stack.rbegin(), stack.rend(), [&](std::uintptr_t address) {
    return !seen.insert(address).second;
  });
  stack.erase(stack.begin(), kept_end.base());
  return stack;
}

/// In the innermost `depth` frames, and at the return from the last of them, which it gives.
std::uintptr_t set_breakpoints(Tracee& tracee, const CallStack& stack, std::size_t depth) {
  for (std::size_t i = 0; i < depth; ++i) {
    for (const std::uintptr_t line : tracee.lines_of_function_at(stack[i])) {
      tracee.set_breakpoint(line);
    }
    tracee.set_breakpoint(stack[i + 1] + 1);
  }
  return stack[depth] + 1;
}

void take_samples(Tracee& tracee, std::uintptr_t way_out, double seconds,
                  std::vector<CallStack>& stacks) {
  std::size_t count_at_last_look = stacks.size();
  Watchdog watchdog;
  watchdog.look(tracee.process(), true);
  while (tracee.is_held() && !watchdog.has_worked(seconds) &&
         !watchdog.has_slept_through(seconds)) {
    auto breakpoint = tracee.run_for(std::chrono::milliseconds(watch_interval_ms));
    if (!breakpoint) {
      count_at_last_look = stacks.size();
      watchdog.look(tracee.process(), false);
      breakpoint = tracee.interrupt();
    }
    if (breakpoint == way_out) {
      // It was only slow, and the latest samples are of its way back.
      stacks.resize(count_at_last_look);
      return;
    }
    // One that ends elsewhere could not be unwound.
    if (CallStack stack = without_repeats(tracee.stack()); !stack.empty() &&
                                                           stack.back() == stacks.front().back() &&
                                                           std::ranges::count(stacks, stack) == 0) {
      stacks.push_back(std::move(stack));
    }
  }
}

}  // namespace

std::vector<CallStack> probe_hang(Tracee& tracee, double hang_seconds) {
  std::vector<CallStack> stacks{without_repeats(tracee.stack())};
  const std::size_t depth = depth_of_game(stacks.front());
  if (depth == 0) {
    return {};
  }
  const std::uintptr_t way_out = set_breakpoints(tracee, stacks.front(), depth);
  take_samples(tracee, way_out, probing_seconds(hang_seconds), stacks);
  return stacks;
}

}  // namespace playproof
