#pragma once

#include <cstddef>

namespace playproof {

/// A linker lays variables out in the order of its libraries. This one comes after the harness's
/// and before the games', so in each section, all from its own variable on belongs to the games.
struct Boundary {
  std::byte* data = nullptr;
  std::byte* zeroed = nullptr;
  /// For the calling thread.
  std::byte* thread_data = nullptr;
  std::byte* thread_zeroed = nullptr;
};

Boundary boundary_of_games();

}  // namespace playproof
