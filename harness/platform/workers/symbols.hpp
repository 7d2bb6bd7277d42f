// What this program's own symbols and debug information say of its addresses.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

struct Dwfl_Module;

namespace playproof {

struct StackFrame {
  std::string function;
  /// FILE:LINE, or the library's name where there is no debug information.
  std::string place;
  /// For the innermost call at an address, if it is inlined and has no linkage name: the function
  /// that holds it. Stored signatures begin with that name.
  std::string holder;
};

/// The calls under way at an instruction, innermost first. Inlined ones have frames of their own.
std::vector<StackFrame> frames_at(std::uintptr_t address);

/// The same in a module of any process.
std::vector<StackFrame> frames_in(Dwfl_Module* module, std::uintptr_t address);

bool lies_in_program(std::uintptr_t address);

/// Such as "door+8"; empty unless a variable of the program lies there.
std::string variable_at(std::uintptr_t address);

}  // namespace playproof
