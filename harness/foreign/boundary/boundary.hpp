#pragma once

#include <cstddef>
#include <cstdint>

namespace playproof {

/// A linker lays variables out in the order of its libraries, so in each section the harness's lie
/// between two marks. All others in the program are the games'. That takes in whatever the linker
/// puts elsewhere: optimised code, common symbols, and sections with names of their own.
struct Boundary {
  std::byte* data = nullptr;
  std::byte* zeroed = nullptr;
  /// For the calling thread.
  std::byte* thread_data = nullptr;
  std::byte* thread_zeroed = nullptr;
  /// Its code lies between two marks as well.
  std::uintptr_t code = 0;
};

/// Only a runner's main file may call this: its library must be the first that the linker takes.
Boundary start_of_harness();
Boundary end_of_harness();

}  // namespace playproof
