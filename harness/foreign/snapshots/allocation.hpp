#pragma once

#include <cstddef>

#include <dlfcn.h>

// Sends each allocation to the games' heap, to the loans or to the ordinary heap. `caller` is the
// address of the code that asked: what the C library allocates for itself, such as the buffer of
// stdout, must not go back in time with a game.
namespace playproof::snapshots {

/// The function that a stand-in hides.
template <class Function>
Function* hidden(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

void* allocate(std::size_t size, const void* caller);
void* allocate_aligned(std::size_t alignment, std::size_t size, const void* caller);
void* allocate_zeroed(std::size_t count, std::size_t size, const void* caller);
void* reallocate(void* pointer, std::size_t size, const void* caller);
void release(void* pointer, const void* caller);
/// Each tells the meter of a file, and gives it back.
int opened(int descriptor, const void* caller);
void* opened(void* stream, const void* caller);
std::size_t usable_size(void* pointer);
char* duplicate(const char* text, std::size_t most_bytes, const void* caller);

}  // namespace playproof::snapshots
