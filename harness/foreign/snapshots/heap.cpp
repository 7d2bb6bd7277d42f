#include "foreign/snapshots/heap.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <utility>

#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace playproof::snapshots {
namespace {

constexpr std::size_t grain = 16;
constexpr std::size_t growth_bytes = std::size_t{1} << 16U;
constexpr std::uint32_t in_use = 0x600DB10C;

/// Lies just before each pointer that is given out.
struct Label {
  /// From the beginning of its block.
  std::uint64_t offset = 0;
  std::uint32_t size_class = 0;
  std::uint32_t mark = 0;
};
static_assert(sizeof(Label) == grain);

/// Four classes to each doubling.
std::size_t bytes_of_class(std::uint32_t size_class) {
  return size_class < 4 ? (size_class + 1) * grain
                        : (5 + size_class % 4) * grain << (size_class / 4 - 1);
}

std::uint32_t class_for(std::size_t bytes) {
  const std::size_t last_grain = (bytes - 1) / grain;
  const auto doublings = static_cast<std::uint32_t>(std::bit_width(last_grain >> 2U));
  return static_cast<std::uint32_t>(
      doublings == 0 ? last_grain : 4 * doublings + (last_grain >> (doublings - 1)) % 4);
}

}  // namespace

constinit Heap game_heap(std::uintptr_t{0x50} << 32U);
constinit Heap loan_heap(std::uintptr_t{0x52} << 32U);

struct alignas(grain) Heap::Ledger {
  std::size_t used = 0;
  /// For each class, a chain of free blocks.
  std::array<std::byte*, 128> free{};
};

std::byte* Heap::beginning() const {
  return reinterpret_cast<std::byte*>(address_);  // NOLINT(performance-no-int-to-ptr)
}

Heap::Ledger& Heap::ledger() const {
  return *reinterpret_cast<Ledger*>(beginning());
}

bool Heap::map_up_to(std::size_t bytes) {
  if (bytes <= mapped_bytes_) {
    return true;
  }
  const std::size_t more = (bytes - mapped_bytes_ + growth_bytes - 1) / growth_bytes * growth_bytes;
  // Not through `mmap`, whose stand-in would take this for memory that the game maps.
  if (bytes > most_bytes ||
      syscall(SYS_mmap, beginning() + mapped_bytes_, more, PROT_READ | PROT_WRITE,
              MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1L, 0L) == -1) {
    return false;
  }
  mapped_bytes_ += more;
  return true;
}

std::byte* Heap::take_block(std::uint32_t size_class) {
  if (!map_up_to(sizeof(Ledger))) {
    return nullptr;
  }
  if (std::byte* block = ledger().free[size_class]) {
    std::memcpy(&ledger().free[size_class], block, sizeof(std::byte*));
    return block;
  }
  const std::size_t offset = sizeof(Ledger) + ledger().used;
  if (!map_up_to(offset + bytes_of_class(size_class))) {
    return nullptr;
  }
  ledger().used += bytes_of_class(size_class);
  return beginning() + offset;
}

void* Heap::allocate(std::size_t size, std::size_t alignment) {
  alignment = std::max(alignment, grain);
  if (size > most_bytes || alignment > most_bytes) {
    return nullptr;
  }
  const std::uint32_t size_class = class_for(std::max<std::size_t>(size, 1) + alignment);
  std::byte* block = take_block(size_class);
  if (block == nullptr) {
    return nullptr;
  }
  const std::size_t offset = alignment - reinterpret_cast<std::uintptr_t>(block) % alignment;
  reinterpret_cast<Label*>(block + offset)[-1] = {offset, size_class, in_use};
  return block + offset;
}

void* Heap::allocate_zeroed(std::size_t size) {
  const std::size_t used = mapped_bytes_ > 0 ? ledger().used : 0;
  void* pointer = allocate(size, 1);
  return pointer != nullptr && ledger().used == used ? std::memset(pointer, 0, size) : pointer;
}

void Heap::release(void* pointer) {
  Label& label = static_cast<Label*>(pointer)[-1];
  if (std::exchange(label.mark, 0) != in_use) {
    // A double free, on which the C library aborts too.
    std::abort();
  }
  std::byte* block = static_cast<std::byte*>(pointer) - label.offset;
  std::byte*& first = ledger().free[label.size_class];
  std::memcpy(block, &first, sizeof first);
  first = block;
}

std::size_t Heap::size_of(const void* pointer) {
  const Label& label = static_cast<const Label*>(pointer)[-1];
  return bytes_of_class(label.size_class) - label.offset;
}

}  // namespace playproof::snapshots
