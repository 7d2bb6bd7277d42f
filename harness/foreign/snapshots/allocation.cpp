#include "foreign/snapshots/allocation.hpp"

#include <algorithm>
#include <bit>
#include <cstdio>
#include <cstring>

#include "playproof/detail/game_memory.hpp"

#include "foreign/snapshots/heap.hpp"
#include "foreign/snapshots/loans.hpp"
#include "foreign/snapshots/modules.hpp"
#include "meter/own_meter.hpp"

namespace playproof::snapshots {
namespace {

bool game_is_running() {
  return detail::running == detail::Running::game_with_own_heap ||
         (detail::running == detail::Running::loader && is_called_by_game_library());
}

/// Null for the ordinary one.
Heap* heap_for(const void* caller) {
  switch (game_is_running() ? kind_of_code(caller) : Module::Kind::other) {
    case Module::Kind::program:
    case Module::Kind::game_library:
    case Module::Kind::cxx_library:
      return &game_heap;
    case Module::Kind::c_library:
    case Module::Kind::stateless_library:
      return &loan_heap;
    case Module::Kind::other:
      break;
  }
  return nullptr;
}

bool is_ordinary(const void* pointer) {
  return !game_heap.holds(pointer) && !loan_heap.holds(pointer);
}

void* allocate_on(Heap& heap, std::size_t size, std::size_t alignment) {
  return &heap == &loan_heap ? loans().lend(size, alignment) : heap.allocate(size, alignment);
}

void* metered(void* block, std::size_t size, const void* caller) {
  if (block != nullptr) {
    OwnMeter::note_taken(reinterpret_cast<std::uintptr_t>(block), size, Resource::heap, caller);
  }
  return block;
}

}  // namespace

void* allocate(std::size_t size, const void* caller) {
  static const auto ordinary = hidden<void*(std::size_t)>("malloc");
  Heap* heap = heap_for(caller);
  return metered(heap != nullptr ? allocate_on(*heap, size, 1) : ordinary(size), size, caller);
}

void* allocate_aligned(std::size_t alignment, std::size_t size, const void* caller) {
  static const auto ordinary = hidden<void*(std::size_t, std::size_t)>("memalign");
  Heap* heap = heap_for(caller);
  return metered(heap != nullptr ? allocate_on(*heap, size, std::bit_ceil(alignment))
                                 : ordinary(alignment, size),
                 size, caller);
}

void* allocate_zeroed(std::size_t count, std::size_t size, const void* caller) {
  static const auto ordinary = hidden<void*(std::size_t, std::size_t)>("calloc");
  Heap* heap = heap_for(caller);
  std::size_t bytes = 0;
  if (heap == nullptr || __builtin_mul_overflow(count, size, &bytes)) {
    return metered(ordinary(count, size), count * size, caller);
  }
  return metered(heap == &loan_heap ? loans().lend(bytes, 1) : heap->allocate_zeroed(bytes), bytes,
                 caller);
}

void* reallocate(void* pointer, std::size_t size, const void* caller) {
  static const auto ordinary = hidden<void*(void*, std::size_t)>("realloc");
  if (pointer == nullptr) {
    return allocate(size, caller);
  }
  // A block that is the game's stays so, whoever makes it longer.
  Heap* heap = game_heap.holds(pointer) && game_is_running() ? &game_heap : heap_for(caller);
  if (is_ordinary(pointer) && heap != &game_heap) {
    OwnMeter::note_freed(pointer);
    return metered(ordinary(pointer, size), size, caller);
  }
  const std::size_t old_size = usable_size(pointer);
  if (!is_ordinary(pointer) && size <= old_size) {
    return metered(pointer, size, caller);
  }
  void* moved = heap != nullptr ? allocate_on(*heap, size, 1) : ordinary(nullptr, size);
  if (moved != nullptr) {
    std::memcpy(moved, pointer, std::min(size, old_size));
    release(pointer, caller);
  }
  return metered(moved, size, caller);
}

// A restore may bring a pointer back. So only a game frees its own memory, and it frees no other.
void release(void* pointer, const void* caller) {
  static const auto ordinary = hidden<void(void*)>("free");
  OwnMeter::note_freed(pointer);
  if (is_ordinary(pointer)) {
    if (heap_for(caller) != &game_heap) {
      ordinary(pointer);
    }
  } else if (game_is_running()) {
    game_heap.holds(pointer) ? game_heap.release(pointer) : loans().take_back(pointer);
  }
}

int opened(int descriptor, const void* caller) {
  if (descriptor >= 0) {
    OwnMeter::note_taken(descriptor, 1, Resource::file, caller);
  }
  return descriptor;
}

void* opened(void* stream, const void* caller) {
  opened(stream != nullptr ? fileno(static_cast<FILE*>(stream)) : -1, caller);
  return stream;
}

std::size_t usable_size(void* pointer) {
  static const auto ordinary = hidden<std::size_t(void*)>("malloc_usable_size");
  return is_ordinary(pointer) ? ordinary(pointer) : Heap::size_of(pointer);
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
