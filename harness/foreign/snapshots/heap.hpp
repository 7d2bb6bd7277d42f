#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace playproof::snapshots {

/// All that a heap knows lies within it, so a copy of its bytes is a copy of the heap. It has the
/// same address in every process, so the order of a game's pointers never varies.
class Heap {
 public:
  static constexpr std::size_t most_bytes = std::size_t{1} << 33U;

  explicit constexpr Heap(std::uintptr_t address) : address_(address) {}

  bool holds(const void* pointer) const {
    return reinterpret_cast<std::uintptr_t>(pointer) - address_ < most_bytes;
  }

  /// Null if there is no room. `alignment` is a power of two.
  void* allocate(std::size_t size, std::size_t alignment);
  /// It writes to no page that was never used.
  void* allocate_zeroed(std::size_t size);
  void release(void* pointer);
  static std::size_t size_of(const void* pointer);

  /// The pages that it has had so far. It never shrinks, and what was never used is zero.
  std::span<std::byte> pages() const { return {beginning(), mapped_bytes_}; }

 private:
  struct Ledger;

  std::byte* beginning() const;
  Ledger& ledger() const;
  bool map_up_to(std::size_t bytes);
  std::byte* take_block(std::uint32_t size_class);

  std::uintptr_t address_;
  std::size_t mapped_bytes_ = 0;
};

/// What the games' own code allocates. Images hold all of it.
extern constinit Heap game_heap;
/// What the system's libraries allocate while a game runs. See loans.hpp.
extern constinit Heap loan_heap;

}  // namespace playproof::snapshots
