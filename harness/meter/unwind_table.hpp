#pragma once

#include <cstdint>
#include <vector>

#include <gelf.h>

namespace playproof {

struct CodeRange {
  std::uintptr_t begin = 0;
  std::uintptr_t end = 0;

  bool holds(std::uintptr_t address) const { return address >= begin && address < end; }
};

std::vector<GElf_Phdr> segments_of(Elf* file);

/// In order, at the addresses that they have before the file is loaded. Even a stripped file lists
/// them, for the unwinder.
std::vector<CodeRange> functions_of(Elf* file);

}  // namespace playproof
