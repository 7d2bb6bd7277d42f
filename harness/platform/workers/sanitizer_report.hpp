#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/session.hpp"
#include "platform/workers/stack.hpp"

// What AddressSanitizer and UndefinedBehaviorSanitizer print.

namespace playproof {

inline constexpr std::string_view memory_signature = "memory/";

inline constexpr std::string_view memory_expectation =
    "no misuse of memory, and no undefined behaviour";

struct SanitizerReport {
  struct Stack {
    /// Empty for that of the fault itself.
    std::string title;
    std::vector<std::uintptr_t> addresses;
  };

  /// Such as "heap-buffer-overflow".
  std::string kind;
  /// Such as "read 4 bytes, 0 bytes after the end of a block of 40".
  std::string deed;
  std::vector<Stack> stacks;
};

/// Takes the whole reports out of `text`, with all that precedes them.
std::vector<SanitizerReport> take_sanitizer_reports(std::string& text);

Failure failure_of(const SanitizerReport& report,
                   const std::function<NamedStack(std::span<const std::uintptr_t>)>& name);

}  // namespace playproof
