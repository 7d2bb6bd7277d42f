#pragma once

#include <optional>
#include <string>
#include <vector>

#include "meter/unwind_table.hpp"
#include "meter/usage.hpp"

namespace playproof {

/// Makes a file that is loaded count the instructions that it runs, with no special build: in each
/// block a jump leads to a trampoline, which counts and then does what the jump has replaced.
struct Instrumentation {
  /// Free memory that is to be mapped. It begins with the total, and a count for each block.
  CodeRange area;
  std::uintptr_t trampolines_address = 0;
  std::string trampolines;
  std::uintptr_t code_address = 0;
  std::string code;
  std::vector<Call> blocks;
};

/// `name` is the file as the mappings of that process name it. Nothing but on x86-64, for a file
/// with an unwind table.
std::optional<Instrumentation> instrumentation_of(int process, const std::string& name,
                                                  CodeRange left_out = {});

}  // namespace playproof
