#include "snapshots/page_watch.hpp"

#include <algorithm>
#include <csignal>
#include <utility>

#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

#include "snapshots/own_heap.hpp"

namespace playproof::snapshots {
namespace {

// A signal's handler can reach nothing but globals.
PageWatch* watch = nullptr;
struct sigaction earlier_action {};

void on_fault(int number, siginfo_t* fault, void* /*context*/) {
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

PageWatch::PageWatch(const std::vector<Range>& variables) {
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
  static const bool pages_fit = sysconf(_SC_PAGESIZE) == page_bytes;
  if (!ranges_.empty() && std::to_address(ranges_.back().first.end()) == range.data() &&
      own_heap::holds(range.data())) {
    ranges_.back().first = {ranges_.back().first.data(), range.data() + range.size()};
  } else {
    ranges_.emplace_back(range, static_cast<Index>(pages_.size()));
  }
  while (!range.empty()) {
    const std::size_t rest =
        page_bytes - reinterpret_cast<std::uintptr_t>(range.data()) % page_bytes;
    const Range bytes = range.first(std::min(rest, range.size()));
    warm_.push_back(static_cast<Index>(pages_.size()));
    pages_.push_back({bytes, pages_fit && bytes.size() == page_bytes, true, patience - 2});
    range = range.subspan(bytes.size());
  }
  warm_.reserve(pages_.capacity());
}

void PageWatch::catch_up() {
  if (const Range heap = own_heap::pages(); heap.size() > heap_bytes_) {
    add(heap.subspan(std::exchange(heap_bytes_, heap.size())));
  }
}

void PageWatch::warm(Index index) {
  Page& page = pages_[index];
  if (page.is_warm) {
    return;
  }
  if (mprotect(page.bytes.data(), page_bytes, PROT_READ | PROT_WRITE) != 0) {
    // The kernel allows only so many stretches with different rights.
    warm_all();
    return;
  }
  page.is_warm = true;
  page.idle = 0;
  warm_.push_back(index);
  sorted_ = false;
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
    page.idle = std::exchange(page.is_warm, true) ? page.idle : patience - 1;
  }
  sorted_ = true;
}

bool PageWatch::warm_at(const void* address) {
  const auto holds = [&](const std::pair<Range, Index>& each) {
    return address >= each.first.data() && address < each.first.data() + each.first.size();
  };
  const auto found = std::ranges::find_if(ranges_, holds);
  if (found == ranges_.end()) {
    return false;
  }
  warm(found->second + static_cast<Index>(page_number(address) - page_number(found->first.data())));
  return true;
}

void PageWatch::sort_warm() {
  if (!std::exchange(sorted_, true)) {
    std::ranges::sort(warm_);
  }
}

bool PageWatch::protect(const std::vector<Index>& indices, int protection) const {
  for (std::size_t first = 0, last = 0; first < indices.size(); first = ++last) {
    std::byte* const beginning = pages_[indices[first]].bytes.data();
    while (last + 1 < indices.size() &&
           pages_[indices[last + 1]].bytes.data() == beginning + (last + 1 - first) * page_bytes) {
      ++last;
    }
    if (mprotect(beginning, (last + 1 - first) * page_bytes, protection) != 0) {
      return false;
    }
  }
  return true;
}

void PageWatch::cool_stale() {
  std::vector<Index> stale;
  std::erase_if(warm_, [&](Index index) {
    pages_[index].is_warm = pages_[index].idle < patience;
    if (!pages_[index].is_warm) {
      stale.push_back(index);
    }
    return !pages_[index].is_warm;
  });
  catch_faults();
  if (!protect(stale, PROT_READ)) {
    warm_all();
  }
}

}  // namespace playproof::snapshots
