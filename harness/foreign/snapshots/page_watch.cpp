#include "foreign/snapshots/page_watch.hpp"

#include <algorithm>
#include <csignal>
#include <functional>
#include <utility>

#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

#include "foreign/snapshots/heap.hpp"
#include "foreign/snapshots/system_calls.hpp"

namespace playproof::snapshots {
namespace {

/// A write that runs on from page to page is given twice as many at each fault, up to this.
constexpr PageWatch::Index longest_run = 1024;
/// A call of `mprotect` costs as much as its work on this many pages.
constexpr PageWatch::Index call_pages = 64;
/// A fault costs as much as looking through a page this many times, while the warm pages are so few
/// that they fit in the processor's cache.
constexpr int most_patience = 64;
constexpr std::size_t cached_pages = 32;

// A signal's handler can reach nothing but globals.
PageWatch* watch = nullptr;
struct sigaction earlier_action {};

void on_fault(int number, siginfo_t* fault, void* /*context*/) {
  const UnwatchedCalls own_calls;
  if (watch != nullptr && fault->si_code == SEGV_ACCERR && watch->warm_at(fault->si_addr)) {
    return;
  }
  // A real fault comes again, and then goes to whoever reports crashes.
  sigaction(number, &earlier_action, nullptr);
  if (fault->si_code <= 0) {
    raise(number);
  }
}

void catch_faults() {
  struct sigaction action {};
  action.sa_sigaction = on_fault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  struct sigaction replaced {};
  sigaction(SIGSEGV, &action, &replaced);
  if (replaced.sa_sigaction != on_fault) {
    earlier_action = replaced;
  }
}

std::uintptr_t page_number(const void* address) {
  return reinterpret_cast<std::uintptr_t>(address) / PageWatch::page_bytes;
}

}  // namespace

PageWatch::PageWatch(const std::vector<Range>& variables)
    : may_cool_(sysconf(_SC_PAGESIZE) == page_bytes && can_watch_system_calls()) {
  // A worker sets up handlers of its own, so it must begin with nothing protected.
  [[maybe_unused]] static const int registered = pthread_atfork(nullptr, nullptr, [] {
    if (watch != nullptr) {
      watch->warm_all();
    }
  });
  std::ranges::for_each(variables, [this](Range range) { add(range); });
  catch_up();
  watch = this;
}

PageWatch::~PageWatch() {
  warm_all();
  watch = nullptr;
}

void PageWatch::add(Range range) {
  if (!ranges_.empty() && std::to_address(ranges_.back().first.end()) == range.data() &&
      game_heap.holds(range.data())) {
    ranges_.back().first = {ranges_.back().first.data(), range.data() + range.size()};
  } else {
    ranges_.emplace_back(range, static_cast<Index>(pages_.size()));
  }
  while (!range.empty()) {
    const std::size_t rest =
        page_bytes - reinterpret_cast<std::uintptr_t>(range.data()) % page_bytes;
    const Range bytes = range.first(std::min(rest, range.size()));
    warm_.push_back(static_cast<Index>(pages_.size()));
    pages_.push_back({bytes, may_cool_ && bytes.size() == page_bytes});
    range = range.subspan(bytes.size());
  }
  warm_.reserve(pages_.capacity());
}

void PageWatch::catch_up() {
  if (const Range heap = game_heap.pages(); heap.size() > heap_bytes_) {
    add(heap.subspan(std::exchange(heap_bytes_, heap.size())));
  }
}

std::vector<Range> PageWatch::warm_ranges() const {
  std::vector<Range> ranges(warm_.size());
  std::ranges::transform(warm_, ranges.begin(), [&](Index index) { return pages_[index].bytes; });
  return ranges;
}

void PageWatch::mark_warm(Index index) {
  if (Page& page = pages_[index]; !std::exchange(page.is_warm, true)) {
    // One that is written again soon after it has cooled should have been kept warm.
    const std::uint64_t rest = visits_ - page.cooled_at_visit;
    page.patience = rest < most_patience ? 2 * (page.patience + static_cast<int>(rest)) : 1;
    page.idle = page.patience - 1;
    warm_.push_back(index);
    sorted_ = false;
  }
}

void PageWatch::warm(std::span<const Index> indices) {
  if (!protect(indices, PROT_READ | PROT_WRITE, 0)) {
    warm_all();
  }
  std::ranges::for_each(indices, [this](Index index) { mark_warm(index); });
}

/// They lie in one range.
void PageWatch::warm_run(Index first, Index end) {
  for (; first < end && pages_[first].is_warm; ++first) {
  }
  for (; first < end && pages_[end - 1].is_warm; --end) {
  }
  if (first < end && mprotect(pages_[first].bytes.data(), (end - first) * page_bytes,
                              PROT_READ | PROT_WRITE) != 0) {
    // The kernel allows only so many stretches with different rights.
    warm_all();
  }
  for (; first < end; ++first) {
    mark_warm(first);
  }
}

void PageWatch::warm(Range bytes) {
  for (const auto& [range, first] : ranges_) {
    const std::byte* const from = std::max(range.data(), bytes.data());
    const std::byte* const to = std::min(range.data() + range.size(),
                                         bytes.data() + std::min(bytes.size(), Heap::most_bytes));
    if (from < to) {
      const auto index_of = [&, base = range.data(), lead = first](const std::byte* address) {
        return lead + static_cast<Index>(page_number(address) - page_number(base));
      };
      warm_run(index_of(from), index_of(to - 1) + 1);
    }
  }
}

void PageWatch::warm_all() {
  if (warm_.size() == pages_.size()) {
    return;
  }
  for (const auto& [range, first] : ranges_) {
    const std::size_t lead = pages_[first].bytes.size() % page_bytes;
    if (range.size() >= lead + page_bytes) {
      mprotect(range.data() + lead, (range.size() - lead) / page_bytes * page_bytes,
               PROT_READ | PROT_WRITE);
    }
  }
  warm_.clear();
  for (Page& page : pages_) {
    warm_.push_back(static_cast<Index>(warm_.size()));
    page.idle = std::exchange(page.is_warm, true) ? page.idle : page.patience - 1;
  }
  sorted_ = true;
}

void PageWatch::cool_all() {
  sort_warm();
  for (const Index index : warm_) {
    pages_[index].idle = pages_[index].can_cool ? pages_[index].patience : 0;
  }
  cool_stale();
}

void PageWatch::never_cool() {
  if (std::exchange(may_cool_, false)) {
    warm_all();
    std::ranges::for_each(pages_, [](Page& page) { page.can_cool = false; });
  }
}

bool PageWatch::warm_at(const void* address) {
  const auto found = std::ranges::find_if(
      ranges_, [&](const std::pair<Range, Index>& each) { return contains(each.first, address); });
  if (found == ranges_.end()) {
    return false;
  }
  const auto [range, first] = *found;
  const Index index = first + static_cast<Index>(page_number(address) - page_number(range.data()));
  const Index end = found + 1 != ranges_.end() ? found[1].second : static_cast<Index>(size());
  if (pages_[index].is_warm) {
    // The game has protected it, or has jumped to it.
    return false;
  }
  run_length_ = index == run_end_ ? std::clamp<Index>(2 * run_length_, 1, longest_run) : 1;
  run_end_ = std::min(index + run_length_, end);
  warm_run(index, run_end_);
  return true;
}

void PageWatch::open_cold(std::span<const Index> indices) {
  if (!protect(indices, PROT_READ | PROT_WRITE, call_pages)) {
    warm_all();
  }
}

void PageWatch::close_cold(std::span<const Index> indices) {
  if (!indices.empty() && !is_warm(indices.front()) && !protect(indices, PROT_READ, call_pages)) {
    warm_all();
  }
}

void PageWatch::sort_warm() {
  if (!std::exchange(sorted_, true)) {
    std::ranges::sort(warm_);
  }
}

int PageWatch::patience_limit() const {
  const std::size_t crowding = 1 + warm_.size() / cached_pages;
  return std::max(1, most_patience / static_cast<int>(crowding));
}

bool PageWatch::are_joined(Index first, Index second, Index widest_gap) const {
  return second - first <= widest_gap + 1 &&
         pages_[second].bytes.data() ==
             pages_[first].bytes.data() + (second - first) * page_bytes &&
         std::none_of(&pages_[first + 1], &pages_[second], std::mem_fn(&Page::is_warm));
}

bool PageWatch::protect(std::span<const Index> indices, int protection, Index widest_gap) const {
  for (std::size_t first = 0, last = 0; first < indices.size(); first = ++last) {
    while (last + 1 < indices.size() && are_joined(indices[last], indices[last + 1], widest_gap)) {
      ++last;
    }
    if (mprotect(pages_[indices[first]].bytes.data(),
                 (indices[last] + 1 - indices[first]) * page_bytes, protection) != 0) {
      return false;
    }
  }
  return true;
}

void PageWatch::cool_stale() {
  std::vector<Index> stale;
  std::erase_if(warm_, [&](Index index) {
    pages_[index].is_warm = !pages_[index].is_stale();
    if (!pages_[index].is_warm) {
      pages_[index].cooled_at_visit = visits_;
      stale.push_back(index);
    }
    return !pages_[index].is_warm;
  });
  catch_faults();
  if (!protect(stale, PROT_READ, call_pages)) {
    warm_all();
  }
}

}  // namespace playproof::snapshots
