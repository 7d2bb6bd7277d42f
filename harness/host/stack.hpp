#pragma once

#include <span>
#include <string>
#include <vector>

namespace playproof {

struct StackFrame {
  std::string function;
  /// FILE:LINE, or the library's name where there is no debug information.
  std::string place;
};

/// Names the frames of a forked child's stack, innermost first, leaving out those that report its
/// death. Inlined calls get frames of their own. It uses addr2line, and gives addresses without it.
std::vector<StackFrame> symbolised(std::span<void* const> addresses);

/// The name, without parameters, of the innermost function that is not a library's or playproof's.
std::string culprit(std::span<const StackFrame> frames);

}  // namespace playproof
