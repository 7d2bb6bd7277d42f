#pragma once

// Functions that take the place of the C library's in a runner. Only its main file includes this:
// that is compiled with the project's own flags, and so can leave the heap to a sanitizer.

#include <cerrno>
#include <cstdint>
#include <cstring>

#include "playproof/detail/quitting.hpp"

#include "foreign/snapshots/allocation.hpp"
#include "foreign/snapshots/library_state.hpp"
#include "foreign/snapshots/snapshots.hpp"
#include "platform/workers/throw_site.hpp"

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define PLAYPROOF_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer) || \
    __has_feature(memory_sanitizer)
#define PLAYPROOF_SANITIZED
#endif
#endif

namespace playproof::snapshots {

[[noreturn, gnu::weak, gnu::visibility("default")]] void own_exit(int status) __asm__("exit");
void own_exit(int status) {
  if (status == 0 && detail::quit_target != nullptr) {
    std::longjmp(*detail::quit_target, 1);
  }
  hidden<void(int)>("exit")(status);
  __builtin_unreachable();
}

#ifdef PLAYPROOF_SANITIZED
inline constexpr bool has_stand_ins = false;
#else
inline constexpr bool has_stand_ins = true;

// Each is weak, so a project's own function of that name wins.
#define PLAYPROOF_STAND_IN(result, name, ...)                                              \
  [[gnu::weak, gnu::visibility("default")]] result own_##name(__VA_ARGS__) __asm__(#name); \
  result own_##name(__VA_ARGS__)

#define PLAYPROOF_NOTICED(thing, result, name)                                  \
  PLAYPROOF_STAND_IN(result, name, void* a, void* b, void* c, void* d) {        \
    static const auto real = hidden<result(void*, void*, void*, void*)>(#name); \
    notice(Outside::thing, #name);                                              \
    return real(a, b, c, d);                                                    \
  }

#define PLAYPROOF_OPENING(result, name)                                  \
  PLAYPROOF_STAND_IN(result, name, void* a, void* b, void* c) {          \
    static const auto real = hidden<result(void*, void*, void*)>(#name); \
    notice(Outside::file, #name);                                        \
    return opened(real(a, b, c), __builtin_return_address(0));           \
  }

PLAYPROOF_STAND_IN(void*, malloc, std::size_t size) {
  return allocate(size, __builtin_return_address(0));
}
PLAYPROOF_STAND_IN(void*, calloc, std::size_t count, std::size_t size) {
  return allocate_zeroed(count, size, __builtin_return_address(0));
}
PLAYPROOF_STAND_IN(void*, realloc, void* pointer, std::size_t size) {
  return reallocate(pointer, size, __builtin_return_address(0));
}
PLAYPROOF_STAND_IN(void, free, void* pointer) {
  release(pointer, __builtin_return_address(0));
}
PLAYPROOF_STAND_IN(void*, memalign, std::size_t alignment, std::size_t size) {
  return allocate_aligned(alignment, size, __builtin_return_address(0));
}
PLAYPROOF_STAND_IN(void*, aligned_alloc, std::size_t alignment, std::size_t size) {
  return allocate_aligned(alignment, size, __builtin_return_address(0));
}
PLAYPROOF_STAND_IN(int, posix_memalign, void** pointer, std::size_t alignment, std::size_t size) {
  *pointer = allocate_aligned(alignment, size, __builtin_return_address(0));
  return *pointer != nullptr ? 0 : ENOMEM;
}
PLAYPROOF_STAND_IN(std::size_t, malloc_usable_size, void* pointer) {
  return usable_size(pointer);
}
PLAYPROOF_STAND_IN(char*, strdup, const char* text) {
  return duplicate(text, PTRDIFF_MAX, __builtin_return_address(0));
}
PLAYPROOF_STAND_IN(char*, strndup, const char* text, std::size_t most_bytes) {
  return duplicate(text, most_bytes, __builtin_return_address(0));
}

PLAYPROOF_STAND_IN(char*, strtok, char* text, const char* delimiters) {
  return strtok_r(text, delimiters, library_state.rest_of_tokens());
}
PLAYPROOF_STAND_IN(int, hcreate, std::size_t size) {
  return hcreate_r(size, library_state.hash_table());
}
PLAYPROOF_STAND_IN(ENTRY*, hsearch, ENTRY item, ACTION action) {
  ENTRY* found = nullptr;
  hsearch_r(item, action, &found, library_state.hash_table());
  return found;
}
PLAYPROOF_STAND_IN(void, hdestroy, void) {
  hdestroy_r(library_state.hash_table());
}

// A static that is made again after each restore must not be destroyed as often at the end.
PLAYPROOF_STAND_IN(int, __cxa_atexit, void (*destroy)(void*), void* object, void* module) {
  static const auto real = hidden<int(void (*)(void*), void*, void*)>("__cxa_atexit");
  return is_rewound(object) ? 0 : real(destroy, object, module);
}

PLAYPROOF_STAND_IN(void, __cxa_throw, void* object, void* type, void (*destroy)(void*)) {
  static const auto real = hidden<void(void*, void*, void (*)(void*))>("__cxa_throw");
  note_throw();
  real(object, type, destroy);
}

#define PLAYPROOF_MAPPING(name)                                                                    \
  PLAYPROOF_STAND_IN(void*, name, void* at, std::size_t size, int protection, int flags, int file, \
                     long offset) {                                                                \
    static const auto real = hidden<void*(void*, std::size_t, int, int, int, long)>(#name);        \
    notice_mapping(protection, __builtin_return_address(0));                                       \
    return real(at, size, protection, flags, file, offset);                                        \
  }

PLAYPROOF_MAPPING(mmap)
PLAYPROOF_MAPPING(mmap64)

// None of these has more than four arguments, and all come in whole registers.
PLAYPROOF_NOTICED(clock, long, time)
PLAYPROOF_NOTICED(clock, long, clock)
PLAYPROOF_NOTICED(clock, int, clock_gettime)
PLAYPROOF_NOTICED(clock, int, gettimeofday)
PLAYPROOF_OPENING(void*, fopen)
PLAYPROOF_OPENING(void*, fopen64)
PLAYPROOF_OPENING(int, open)
PLAYPROOF_OPENING(int, open64)
PLAYPROOF_NOTICED(thread, int, pthread_create)
PLAYPROOF_NOTICED(mapping, void*, sbrk)

#undef PLAYPROOF_MAPPING
#undef PLAYPROOF_NOTICED
#undef PLAYPROOF_OPENING
#undef PLAYPROOF_STAND_IN
#endif

}  // namespace playproof::snapshots
