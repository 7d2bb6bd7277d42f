#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

// The games' heap. All that it knows lies within it, so a copy of its bytes is a copy of the heap.
// It has the same address in every process, so the order of a game's pointers never varies.
namespace playproof::own_heap {

inline constexpr std::uintptr_t address = std::uintptr_t{0x50} << 32U;
inline constexpr std::size_t most_bytes = std::size_t{1} << 33U;

inline bool holds(const void* pointer) {
  return reinterpret_cast<std::uintptr_t>(pointer) - address < most_bytes;
}

/// Null if there is no room. `alignment` is a power of two.
void* allocate(std::size_t size, std::size_t alignment);
void release(void* pointer);
std::size_t size_of(const void* pointer);

/// The pages that it has had so far. It never shrinks, and what was never used is zero.
std::span<std::byte> pages();

}  // namespace playproof::own_heap
