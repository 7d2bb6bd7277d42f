#include "program/host/breakpoints.hpp"

#include <algorithm>
#include <set>

#include <sys/mman.h>
#include <unistd.h>

#include "platform/trouble.hpp"

namespace playproof {

using protocol::BreakpointTable;

Breakpoints::Breakpoints(std::span<const FileSites> files) : file_(memory_file()) {
  BreakpointTable head;
  files = files.first(std::min(files.size(), head.files.size()));
  for (std::size_t i = 0; i < files.size(); ++i) {
    head.files[i] = {.first = head.count,
                     .count = static_cast<std::uint32_t>(files[i].offsets.size())};
    files[i].file.copy(head.files[i].path.data(), head.files[i].path.size() - 1);
    head.count += head.files[i].count;
  }
  if (head.count == 0) {
    return;
  }
  const std::size_t size = BreakpointTable::bytes_for(head.count);
  void* memory = ftruncate(file_.number(), static_cast<off_t>(size)) != 0
                     ? MAP_FAILED
                     : mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, file_.number(), 0);
  if (memory == MAP_FAILED) {
    throw MachineTrouble("there is no memory for a program's breakpoints");
  }
  table_.reset(new (memory) BreakpointTable(head), [size](void* table) { munmap(table, size); });
  auto next = table_->breakpoints().begin();
  for (const FileSites& file : files) {
    std::ranges::for_each(file.offsets, [&](std::uint32_t offset) { *next++ = {offset}; });
  }
}

void Breakpoints::watch(std::span<const std::uint32_t> sites) {
  const std::set<std::uint32_t> distinct(sites.begin(), sites.end());
  watched_.assign(distinct.begin(), distinct.end());
  if (table_) {
    table_->clear(BreakpointTable::List::watched);
    for (const std::uint32_t site : watched_) {
      table_->add(BreakpointTable::List::watched, site);
    }
  }
}

// Which others were hit again depends on the forks that were at hand.
void Breakpoints::note_step() {
  if (table_) {
    std::ranges::copy_if(
        table_->items(BreakpointTable::List::hit_lately), std::back_inserter(met_),
        [&](std::uint32_t site) { return std::ranges::binary_search(watched_, site); });
  }
}

std::vector<std::uint32_t> Breakpoints::take_sites() {
  if (table_) {
    const std::span<const std::uint32_t> hit = table_->items(BreakpointTable::List::hit);
    std::ranges::copy(hit.subspan(std::exchange(taken_, hit.size())), std::back_inserter(met_));
  }
  std::ranges::sort(met_);
  met_.erase(std::unique(met_.begin(), met_.end()), met_.end());
  return std::exchange(met_, {});
}

}  // namespace playproof
