// The guest's heap. It lies apart from the program's, whose addresses it must not shift, and which
// may be in the middle of a change when a call is trapped.
#include <cstring>
#include <new>

#include <sys/mman.h>

#include "program/guest/kernel.hpp"

namespace playproof::guest {
namespace {

constexpr std::size_t arena_bytes = std::size_t{1} << 29U;

/// It precedes each block, whose size with it is a power of two.
struct alignas(16) BlockHead {
  BlockHead* next_free;
  std::size_t power;
};

std::byte* arena = nullptr;
std::size_t arena_used = 0;
std::array<BlockHead*, 64> free_blocks{};

void* take_block(std::size_t size) {
  if (arena == nullptr) {
    arena = std::bit_cast<std::byte*>(sys(SYS_mmap, 0, arena_bytes, PROT_READ | PROT_WRITE,
                                          MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
  }
  const std::size_t power = std::bit_width(size + sizeof(BlockHead) - 1);
  BlockHead* block = free_blocks[power];
  if (block != nullptr) {
    free_blocks[power] = block->next_free;
    return block + 1;
  }
  std::byte* place = arena + arena_used;
  arena_used += std::size_t{1} << power;
  if (arena_used > arena_bytes) {
    __builtin_trap();
  }
  return new (place) BlockHead{nullptr, power} + 1;
}

void give_block(void* memory) {
  if (memory != nullptr) {
    BlockHead* block = static_cast<BlockHead*>(memory) - 1;
    block->next_free = free_blocks[block->power];
    free_blocks[block->power] = block;
  }
}

}  // namespace
}  // namespace playproof::guest

// exports.map keeps these from the program.
void* operator new(std::size_t size) {
  return playproof::guest::take_block(size);
}
void operator delete(void* memory) noexcept {
  playproof::guest::give_block(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
  playproof::guest::give_block(memory);
}
