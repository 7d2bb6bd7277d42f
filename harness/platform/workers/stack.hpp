#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "platform/workers/symbols.hpp"

namespace playproof {

/// For each frame of a forked child, innermost first, an address in the instruction that it is at.
using CallStack = std::vector<std::uintptr_t>;

/// Names the frames of a forked child's stack, innermost first, leaving out those that report its
/// death. Inlined calls get frames of their own.
std::vector<StackFrame> symbolised(std::span<void* const> addresses);

/// The same for return addresses of this process.
std::vector<StackFrame> symbolised_calls(std::span<const std::uintptr_t> addresses);

std::vector<StackFrame> symbolised(const CallStack& stack);

/// With no namespace, class or parameters, as a signature has it.
std::string short_name_of(const std::string& function);

/// How many of the innermost frames it takes to hold all of a game's; 0 if there is none.
std::size_t depth_of_game(const CallStack& stack);

/// As `culprits`, of the functions that are under way in every one of these stacks.
std::string common_culprits(std::span<const CallStack> stacks);

/// The innermost functions that are not a library's or playproof's, such as "fatal/shoot/step":
/// a helper that many places fail through is not enough to tell them apart. Empty if there is none.
std::string culprits(std::span<const StackFrame> frames);

struct NamedStack {
  /// One frame a line: the game's own, innermost first, and then any libraries'.
  std::string text;
  /// The game's innermost functions, such as "fatal/shoot/step"; or `unknown_function`.
  std::string culprits;
};

/// Of calls in this program, up to the last that is a game's.
NamedStack named_stack(std::span<const std::uintptr_t> addresses);
/// Such as "collide at world.c:12".
std::string first_frame_of(const NamedStack& stack);

}  // namespace playproof
