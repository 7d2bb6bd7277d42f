#include "foreign/snapshots/loans.hpp"

#include <algorithm>
#include <cstdio>
#include <cstring>

#include "playproof/detail/game_memory.hpp"

#include "foreign/snapshots/extent.hpp"
#include "foreign/snapshots/heap.hpp"

// glibc's list of open streams.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::FILE* _IO_iter_begin();
extern "C" std::FILE* _IO_iter_next(std::FILE* stream);
extern "C" void _IO_un_link(std::FILE* stream);
// NOLINTEND(readability-identifier-naming)

namespace playproof::snapshots {
namespace {

std::size_t loan_copy_bytes = 0;

/// Counts in `loan_copy_bytes` for as long as the pointer lives.
template <class Item>
std::shared_ptr<const std::vector<Item>> counted(std::vector<Item> items) {
  constexpr std::size_t header_bytes = 96;
  const std::size_t bytes = items.size() * sizeof(Item) + header_bytes;
  loan_copy_bytes += bytes;
  return {new std::vector<Item>(std::move(items)), [bytes](const std::vector<Item>* all) {
            loan_copy_bytes -= bytes;
            delete all;
          }};
}

std::shared_ptr<const std::vector<std::byte>> copy_of(Range bytes) {
  return counted(std::vector(bytes.begin(), bytes.end()));
}

/// Calls `visit` with each aligned word that points into the loans' heap.
template <class Visit>
void for_each_pointer(Range range, Visit visit) {
  std::byte* pointer = nullptr;
  for (std::size_t at = -reinterpret_cast<std::uintptr_t>(range.data()) % sizeof pointer;
       at + sizeof pointer <= range.size(); at += sizeof pointer) {
    std::memcpy(&pointer, &range[at], sizeof pointer);
    if (loan_heap.holds(pointer)) [[unlikely]] {
      visit(pointer);
    }
  }
}

}  // namespace

struct Loans::Entry {
  std::shared_ptr<std::byte> block;
  std::shared_ptr<const std::vector<std::byte>> copy;

  std::byte* address() const { return block.get(); }
  Range bytes() const { return {address(), copy->size()}; }
  bool has_changed() const { return std::memcmp(address(), copy->data(), copy->size()) != 0; }
};

void* Loans::lend(std::size_t size, std::size_t alignment) {
  const detail::RunningScope outside(detail::Running::harness);
  auto* block = static_cast<std::byte*>(loan_heap.allocate(size, alignment));
  if (block != nullptr) {
    // What it held before might look like a pointer.
    std::memset(block, 0, Heap::size_of(block));
    new_.emplace(block, Heap::size_of(block));
  }
  return block;
}

void Loans::take_back(void* pointer) {
  const detail::RunningScope outside(detail::Running::harness);
  if (is_loan(pointer)) {
    returned_.push_back(pointer);
  } else {
    new_.erase(static_cast<std::byte*>(pointer));
    loan_heap.release(pointer);
  }
}

const std::vector<Loans::Entry>& Loans::entries() const {
  static const std::vector<Entry> none;
  return latest_ ? *latest_ : none;
}

bool Loans::is_loan(const void* pointer) const {
  return latest_ && std::ranges::binary_search(*latest_, static_cast<const std::byte*>(pointer), {},
                                               &Entry::address);
}

Loans::Blocks Loans::take_reachable(std::vector<Range> ranges, Blocks& from) {
  Blocks reached;
  while (!ranges.empty() && !from.empty()) {
    const Range range = ranges.back();
    ranges.pop_back();
    for_each_pointer(range, [&](std::byte* pointer) {
      auto block = from.upper_bound(pointer);
      if (block != from.begin() && (--block, pointer <= block->first + block->second)) {
        ranges.emplace_back(block->first, block->second);
        reached.insert(from.extract(block));
      }
    });
  }
  return reached;
}

Loans::Blocks Loans::settle(const PageWatch& pages) {
  Blocks found;
  if (!new_.empty()) {
    std::vector<Range> written = pages.warm_ranges();
    std::ranges::transform(entries(), std::back_inserter(written), &Entry::bytes);
    found = take_reachable(std::move(written), new_);
    new_.clear();
  }
  if (latest_ || !found.empty()) {
    unlist_streams(found);
  }
  if (!found.empty()) {
    static const std::vector<Range> c_library = variables_of_c_library();
    take_reachable(c_library, found);
  }
  return found;
}

/// The list runs through the streams themselves, so one that goes back in time may not be on it.
void Loans::unlist_streams(const Blocks& new_loans) const {
  for (std::FILE* next = _IO_iter_begin(); next != nullptr;) {
    std::FILE* stream = std::exchange(next, _IO_iter_next(next));
    if (is_loan(stream) || new_loans.contains(reinterpret_cast<std::byte*>(stream))) {
      _IO_un_link(stream);
    }
  }
}

Loans::Image Loans::capture(const PageWatch& pages) {
  const Blocks found = settle(pages);
  if (found.empty() && returned_.empty() && std::ranges::none_of(entries(), &Entry::has_changed)) {
    return latest_;
  }
  std::ranges::sort(returned_);
  std::vector<Entry> now;
  for (const Entry& entry : entries()) {
    if (!std::ranges::binary_search(returned_, static_cast<const void*>(entry.address()))) {
      now.push_back({entry.block, entry.has_changed() ? copy_of(entry.bytes()) : entry.copy});
    }
  }
  for (const auto& [block, size] : found) {
    now.push_back(
        {{block, [](std::byte* unused) { loan_heap.release(unused); }}, copy_of({block, size})});
  }
  std::ranges::sort(now, {}, &Entry::address);
  returned_.clear();
  return latest_ = now.empty() ? nullptr : counted(std::move(now));
}

void Loans::restore(Image image, const PageWatch& pages) {
  for (const auto& [block, size] : settle(pages)) {
    loan_heap.release(block);
  }
  returned_.clear();
  latest_ = std::move(image);
  for (const Entry& entry : entries()) {
    std::ranges::copy(*entry.copy, entry.address());
  }
}

std::size_t Loans::bytes() {
  return loan_copy_bytes;
}

Loans& loans() {
  // It is never freed, and never on the games' heap.
  static Loans* const only = [] {
    const detail::RunningScope outside(detail::Running::harness);
    return new Loans;
  }();
  return *only;
}

}  // namespace playproof::snapshots
