#include "snapshots/allocation.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "playproof/detail/game_memory.hpp"

#include "snapshots/extent.hpp"
#include "snapshots/own_heap.hpp"

namespace playproof::snapshots {
namespace {

bool is_for_game(const void* caller) {
  return detail::running == detail::Running::game_with_own_heap && is_game_code(caller);
}

}  // namespace

void* allocate(std::size_t size, const void* caller) {
  static const auto ordinary = hidden<void*(std::size_t)>("malloc");
  return is_for_game(caller) ? own_heap::allocate(size, 1) : ordinary(size);
}

void* allocate_aligned(std::size_t alignment, std::size_t size, const void* caller) {
  static const auto ordinary = hidden<void*(std::size_t, std::size_t)>("memalign");
  return is_for_game(caller) ? own_heap::allocate(size, std::bit_ceil(alignment))
                             : ordinary(alignment, size);
}

void* allocate_zeroed(std::size_t count, std::size_t size, const void* caller) {
  static const auto ordinary = hidden<void*(std::size_t, std::size_t)>("calloc");
  std::size_t bytes = 0;
  if (!is_for_game(caller) || __builtin_mul_overflow(count, size, &bytes)) {
    return ordinary(count, size);
  }
  void* pointer = own_heap::allocate(bytes, 1);
  return pointer != nullptr ? std::memset(pointer, 0, bytes) : nullptr;
}

void* reallocate(void* pointer, std::size_t size, const void* caller) {
  static const auto ordinary = hidden<void*(void*, std::size_t)>("realloc");
  if (!own_heap::holds(pointer) && !is_for_game(caller)) {
    return ordinary(pointer, size);
  }
  const std::size_t old_size = usable_size(pointer);
  if (own_heap::holds(pointer) && size <= old_size) {
    return pointer;
  }
  void* moved = allocate(size, caller);
  if (moved != nullptr && pointer != nullptr) {
    std::memcpy(moved, pointer, std::min(size, old_size));
    release(pointer, caller);
  }
  return moved;
}

// A restore may bring a pointer back. So only a game frees its own memory, and it frees no other.
void release(void* pointer, const void* caller) {
  static const auto ordinary = hidden<void(void*)>("free");
  if (!own_heap::holds(pointer)) {
    if (!is_for_game(caller)) {
      ordinary(pointer);
    }
  } else if (detail::running == detail::Running::game_with_own_heap) {
    own_heap::release(pointer);
  }
}

std::size_t usable_size(void* pointer) {
  static const auto ordinary = hidden<std::size_t(void*)>("malloc_usable_size");
  return own_heap::holds(pointer) ? own_heap::size_of(pointer) : ordinary(pointer);
}

char* duplicate(const char* text, std::size_t most_bytes, const void* caller) {
  const std::size_t length = strnlen(text, most_bytes);
  auto* copy = static_cast<char*>(allocate(length + 1, caller));
  if (copy != nullptr) {
    *std::copy_n(text, length, copy) = '\0';
  }
  return copy;
}

}  // namespace playproof::snapshots
