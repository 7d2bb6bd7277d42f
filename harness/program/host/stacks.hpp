#pragma once

#include <span>
#include <string>
#include <vector>

#include <sys/types.h>

#include "program/protocol.hpp"

namespace playproof {

struct ProgramStack {
  /// One frame a line: the game's own, innermost first, and then the libraries'.
  std::string text;
  /// The game's innermost functions, such as "fatal/shoot/step".
  std::string culprits;
};

/// Names the calls of a process that still lives. Given several samples, it takes what they share.
ProgramStack stack_of(pid_t process, std::span<const std::vector<protocol::Call>> samples);

}  // namespace playproof
