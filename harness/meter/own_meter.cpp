#include "meter/own_meter.hpp"

#include <cstring>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "playproof/detail/game_memory.hpp"

#include "meter/allocation_log.hpp"
#include "meter/instrumentation.hpp"
#include "platform/mappings.hpp"
#include "platform/workers/stack.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::weak]] int __sanitizer_install_malloc_and_free_hooks(
    void (*taken)(const volatile void*, std::size_t), void (*freed)(const volatile void*));

namespace playproof {
namespace {

CodeRange harness_code;
bool heap_is_seen = false;
std::optional<Instrumentation> own_counters;
/// Null while the log itself is at work.
constinit thread_local OwnMeter* current_meter = nullptr;

const std::int64_t* own_counts() {
  return own_counters ? std::bit_cast<const std::int64_t*>(own_counters->area.begin) : nullptr;
}

template <class Note>
void with_log_alone(Note note) {
  const detail::RunningScope outside(detail::Running::harness);
  OwnMeter* meter = std::exchange(current_meter, nullptr);
  note();
  current_meter = meter;
}

}  // namespace

void begin_metering_runner(CodeRange harness, bool has_stand_ins) {
  harness_code = harness;
  heap_is_seen = has_stand_ins;
  if (__sanitizer_install_malloc_and_free_hooks != nullptr) {
    heap_is_seen = true;
    __sanitizer_install_malloc_and_free_hooks(
        [](const volatile void* block, std::size_t bytes) {
          OwnMeter::note_taken(std::bit_cast<std::uintptr_t>(block), bytes, Resource::heap,
                               __builtin_return_address(0));
        },
        [](const volatile void* block) { OwnMeter::note_freed(const_cast<void*>(block)); });
  }
}

bool can_meter_own_games() {
  return heap_is_seen;
}

void count_own_instructions() {
  std::optional<Instrumentation> made =
      own_counters ? std::nullopt
                   : instrumentation_of(getpid(), executable_of(getpid()), harness_code);
  if (!made) {
    return;
  }
  constexpr int all_rights = PROT_READ | PROT_WRITE | PROT_EXEC;
  const std::uintptr_t first_page = made->code_address / getpagesize() * getpagesize();
  if (mmap(std::bit_cast<void*>(made->area.begin), made->area.end - made->area.begin, all_rights,
           MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0) != MAP_FAILED &&
      mprotect(std::bit_cast<void*>(first_page),
               made->code_address + made->code.size() - first_page, all_rights) == 0) {
    made->trampolines.copy(std::bit_cast<char*>(made->trampolines_address), std::string::npos);
    // One call of the C library, so that none of this code runs while it is half changed.
    std::memcpy(std::bit_cast<void*>(made->code_address), made->code.data(), made->code.size());
    own_counters = Instrumentation{.area = made->area, .blocks = std::move(made->blocks)};
  }
}

OwnMeter::OwnMeter(bool of_foreign_game)
    : log_(std::make_unique<AllocationLog>()),
      accounts_(open("/proc/thread-self/io", O_RDONLY | O_CLOEXEC)),
      of_foreign_game_(of_foreign_game) {
  current_meter = this;
}

OwnMeter::~OwnMeter() {
  current_meter = nullptr;
}

/// The first line is "rchar: N". Only a foreign game reads files in play.
std::int64_t OwnMeter::bytes_read() const {
  std::array<char, 32> text{};
  if (!of_foreign_game_ || pread(accounts_.number(), text.data(), text.size() - 1, 0) <= 0) {
    return 0;
  }
  return std::strtoll(&text[std::strlen("rchar:")], nullptr, 10);
}

void OwnMeter::measure(const std::function<std::int64_t()>& tick) {
  const std::int64_t* total = own_counts();
  usage_ = {.instructions = total != nullptr ? -*total : 0, .bytes_read = -bytes_read()};
  ++ticks_;
  is_measuring_ = true;
  usage_.draw_calls = tick();
  is_measuring_ = false;
  usage_.instructions += total != nullptr ? *total : 0;
  usage_.bytes_read += bytes_read();
  usage_.bytes_held = log_->bytes_held();
}

void OwnMeter::note_taken(std::uintptr_t key, std::size_t bytes, Resource resource,
                          const void* caller) {
  OwnMeter* meter = current_meter;
  if (meter != nullptr && meter->is_measuring_ &&
      (!meter->of_foreign_game_ || detail::running != detail::Running::harness)) {
    ++meter->usage_.allocations;
    meter->usage_.bytes_allocated += static_cast<std::int64_t>(bytes);
    with_log_alone([&] { meter->log_->add(key, bytes, resource, caller, meter->ticks_); });
  }
}

void OwnMeter::note_freed(const void* block) {
  if (OwnMeter* meter = current_meter) {
    with_log_alone([&] { meter->log_->remove(std::bit_cast<std::uintptr_t>(block)); });
  }
}

Holdings OwnMeter::holdings() {
  Holdings all;
  with_log_alone([&] {
    all = {log_->sites(), log_->holdings([](int file) { return fcntl(file, F_GETFD) >= 0; })};
  });
  return all;
}

std::vector<BlockCount> OwnMeter::block_counts() {
  std::vector<BlockCount> all;
  if (own_counters) {
    add_block_counts(own_counters->blocks, own_counts() + 1, all);
  }
  return all;
}

NamedStack OwnMeter::name(std::span<const Call> calls) {
  CallStack stack;
  for (const Call& call : calls) {
    stack.insert(stack.end(), call.address != 0 ? 1 : 0, call.address);
  }
  return named_stack(stack);
}

}  // namespace playproof
