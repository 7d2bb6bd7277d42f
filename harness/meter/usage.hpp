#pragma once

#include <array>
#include <cstdint>

// What a game costs and holds. The guest of a program includes this too.

namespace playproof {

/// The work of one tick, on the thread that the player waits for.
struct Usage {
  /// In the game's own code, counted by its blocks.
  std::int64_t instructions = 0;
  std::int64_t allocations = 0;
  std::int64_t bytes_allocated = 0;
  std::int64_t bytes_read = 0;
  std::int64_t draw_calls = 0;
  /// On the heap at its end.
  std::int64_t bytes_held = 0;
  /// A driver of GL allocates by which frames are filled, so allocations and draw calls are 0.
  bool is_of_gl = false;
};

/// In order of how much the name says.
enum class Resource : std::uint8_t { heap, sound, texture, file };

struct Call {
  std::uintptr_t address = 0;
  /// Where its function begins.
  std::uintptr_t function = 0;

  friend auto operator<=>(const Call&, const Call&) = default;
};

/// A place in the code that takes a resource.
struct AllocationSite {
  /// Innermost first, and then zeros.
  std::array<Call, 20> calls{};
  Resource resource = Resource::heap;

  friend auto operator<=>(const AllocationSite&, const AllocationSite&) = default;
};

/// What one site took in one tick, and has not given back. A file counts as a byte.
struct Holding {
  std::uint32_t site = 0;
  std::int32_t tick = 0;
  std::int64_t count = 0;
  std::int64_t bytes = 0;
};

}  // namespace playproof
