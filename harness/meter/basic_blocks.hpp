#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "meter/unwind_table.hpp"

namespace playproof {

/// One of x86-64, as far as moving it needs.
struct Instruction {
  enum class Kind : std::uint8_t {
    plain,
    jump,
    conditional_jump,
    /// It must stay where it is, and what follows it may be come to from anywhere.
    fixed,
    indirect_jump,
  };

  std::uintptr_t address = 0;
  /// Of a branch, or of an operand that is relative to the instruction; else 0.
  std::uintptr_t target = 0;
  std::uint8_t length = 0;
  /// Where that operand's four bytes lie in it; 0 if it has none.
  std::uint8_t displacement_at = 0;
  std::uint8_t condition = 0;
  Kind kind = Kind::plain;
};

inline constexpr std::size_t jump_bytes = 5;

/// Instructions that run whenever their block does, and that a jump can take the place of.
struct BlockFoothold {
  std::vector<Instruction> instructions;
  /// How many its block has.
  std::int32_t weight = 0;
};

/// `code` lies at `address`. A block that is too short to have one adds to the weight of the next.
std::vector<BlockFoothold> footholds_in(std::string_view code, std::uintptr_t address,
                                        std::span<const CodeRange> functions);

}  // namespace playproof
