#include "program/guest/metering.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>

#include "meter/allocation_log.hpp"
#include "program/guest/link.hpp"
#include "program/guest/threads.hpp"

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-*)
extern "C" [[gnu::weak, gnu::visibility("default")]] int __sanitizer_install_malloc_and_free_hooks(
    void (*taken)(const volatile void*, std::size_t), void (*freed)(const volatile void*));

namespace playproof::guest {
namespace {

struct Metering {
  AllocationLog log;
  Usage usage;
  std::vector<const std::int64_t*> totals;
  std::int64_t settled = 0;
  Resource making = Resource::heap;
};

/// False if a sanitizer tells of the heap instead.
bool stand_ins_note = false;

void note_taken(const volatile void* block, std::size_t bytes, const void* caller) {
  auto& all = the<Metering>();
  if (block == nullptr || !the<Launch>().is_game) {
    return;
  }
  if (!all.usage.is_of_gl && is_main_thread()) {
    ++all.usage.allocations;
    all.usage.bytes_allocated += static_cast<std::int64_t>(bytes);
  }
  all.log.add(std::bit_cast<std::uintptr_t>(block), bytes, all.making, caller, current_tick());
}

void note_freed(const volatile void* block) {
  the<Metering>().log.remove(std::bit_cast<std::uintptr_t>(block));
}

void* noted(void* block, std::size_t bytes, const void* caller) {
  note_taken(block, bytes, caller);
  return block;
}

template <class Item>
void append_items(std::string& bytes, const std::vector<Item>& items) {
  const std::size_t count = items.size();
  bytes.append(reinterpret_cast<const char*>(&count), sizeof count);
  bytes.append(reinterpret_cast<const char*>(items.data()), count * sizeof(Item));
}

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses)
#define PLAYPROOF_HEAP_FUNCTION(result, name, ...)            \
  result own_##name(__VA_ARGS__) PLAYPROOF_STANDS_FOR(#name); \
  static decltype(&own_##name) next_##name = nullptr;         \
  result own_##name(__VA_ARGS__)
// NOLINTEND(bugprone-macro-parentheses)

PLAYPROOF_HEAP_FUNCTION(void*, malloc, std::size_t size) {
  return stand_ins_note ? noted(next_malloc(size), size, __builtin_return_address(0))
                        : next_malloc(size);
}

PLAYPROOF_HEAP_FUNCTION(void*, calloc, std::size_t count, std::size_t size) {
  return stand_ins_note ? noted(next_calloc(count, size), count * size, __builtin_return_address(0))
                        : next_calloc(count, size);
}

PLAYPROOF_HEAP_FUNCTION(void*, realloc, void* block, std::size_t size) {
  if (!stand_ins_note) {
    return next_realloc(block, size);
  }
  note_freed(block);
  return noted(next_realloc(block, size), size, __builtin_return_address(0));
}

PLAYPROOF_HEAP_FUNCTION(void*, aligned_alloc, std::size_t alignment, std::size_t size) {
  return stand_ins_note
             ? noted(next_aligned_alloc(alignment, size), size, __builtin_return_address(0))
             : next_aligned_alloc(alignment, size);
}

PLAYPROOF_HEAP_FUNCTION(int, posix_memalign, void** block, std::size_t alignment,
                        std::size_t size) {
  const int error = next_posix_memalign(block, alignment, size);
  if (stand_ins_note && error == 0) {
    note_taken(*block, size, __builtin_return_address(0));
  }
  return error;
}

PLAYPROOF_HEAP_FUNCTION(void, free, void* block) {
  if (stand_ins_note) {
    note_freed(block);
  }
  next_free(block);
}

#undef PLAYPROOF_HEAP_FUNCTION

void find_heap_functions() {
  const auto find = []<class Function>(Function& next, const char* name) {
    next = reinterpret_cast<Function>(dlsym(RTLD_NEXT, name));
  };
  find(next_malloc, "malloc");
  find(next_calloc, "calloc");
  find(next_realloc, "realloc");
  find(next_aligned_alloc, "aligned_alloc");
  find(next_posix_memalign, "posix_memalign");
  find(next_free, "free");
}

void begin_metering() {
  stand_ins_note = __sanitizer_install_malloc_and_free_hooks == nullptr ||
                   dlsym(RTLD_DEFAULT, "__asan_init") == nullptr;
  if (!stand_ins_note) {
    __sanitizer_install_malloc_and_free_hooks(
        [](const volatile void* block, std::size_t bytes) {
          note_taken(block, bytes, __builtin_return_address(0));
        },
        note_freed);
  }
}

void open_code(std::uintptr_t begin, std::uintptr_t end) {
  constexpr int all_rights = PROT_READ | PROT_WRITE | PROT_EXEC;
  begin &= -4096UL;
  if (sys(SYS_mmap, begin, end - begin, all_rights,
          MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0) > 0) {
    the<Metering>().totals.push_back(std::bit_cast<const std::int64_t*>(begin));
  } else {
    sys(SYS_mprotect, begin, end - begin, all_rights);
  }
}

void settle_instructions() {
  auto& all = the<Metering>();
  std::int64_t total = 0;
  for (const std::int64_t* each : all.totals) {
    total += *each;
  }
  const std::int64_t fresh = total - std::exchange(all.settled, total);
  all.usage.instructions += is_main_thread() ? fresh : 0;
}

Usage tick_usage() {
  settle_instructions();
  the<Metering>().usage.bytes_held = the<Metering>().log.bytes_held();
  return the<Metering>().usage;
}

void begin_tick_usage() {
  the<Metering>().usage = {.is_of_gl = the<Metering>().usage.is_of_gl};
}

void note_draw_call() {
  ++the<Metering>().usage.draw_calls;
}

void note_gl() {
  the<Metering>().usage.is_of_gl = true;
}

void meter_call(const SystemCall& call, long answer) {
  if (!the<Launch>().meters || !the<Launch>().is_game || answer < 0) {
    return;
  }
  auto& all = the<Metering>();
  if (call.number == SYS_open || call.number == SYS_openat || call.number == SYS_creat) {
    all.log.add(answer, 1, Resource::file,
                std::bit_cast<void*>(call.context->uc_mcontext.gregs[REG_RIP]), current_tick());
  } else if (call.number == SYS_close) {
    all.log.remove(call.words[0]);
  } else if (call.number == SYS_read || call.number == SYS_readv || call.number == SYS_pread64) {
    all.usage.bytes_read += is_main_thread() ? answer : 0;
  }
}

std::string holdings_bytes() {
  const AllocationLog& log = the<Metering>().log;
  std::string bytes;
  append_items(bytes, log.sites());
  append_items(bytes, log.holdings([](int file) { return sys(SYS_fcntl, file, F_GETFD) >= 0; }));
  return bytes;
}

Making::Making(Resource resource) : before_(std::exchange(the<Metering>().making, resource)) {}

Making::~Making() {
  the<Metering>().making = before_;
}

}  // namespace playproof::guest
