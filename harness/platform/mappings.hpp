#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace playproof {

/// A stretch of a process's memory.
struct Mapping {
  std::uintptr_t begin = 0;
  std::uintptr_t end = 0;
  std::uint64_t offset = 0;
  bool is_writable = false;
  bool is_code = false;
  /// A file's path, a name such as "[heap]", or nothing.
  std::string name;
};

/// In order of address.
std::vector<Mapping> mappings_of(int process);
/// As a mapping names it.
std::string executable_of(int process);
/// The executable of a process, and then its libraries that are not the machine's.
std::vector<std::string> own_files_of(int process);

}  // namespace playproof
