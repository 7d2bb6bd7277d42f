#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "foreign/snapshots/modules.hpp"

namespace playproof::snapshots {

/// Knows which pages of some memory may have been written. Those are *warm*. One that has long been
/// left alone is write-protected, and turns warm again by the fault of the next write. So work on a
/// large heap costs only what play touches. A process may have one of these at a time.
class PageWatch {
 public:
  static constexpr std::size_t page_bytes = 4096;
  using Index = std::uint32_t;

  /// The pages are those of the variables, and then those of the games' heap.
  explicit PageWatch(const std::vector<Range>& variables);
  PageWatch(const PageWatch&) = delete;
  PageWatch& operator=(const PageWatch&) = delete;
  ~PageWatch();

  /// Takes in the pages that the heap has gained.
  void catch_up();
  std::size_t size() const { return pages_.size(); }
  /// Less than a whole page at the ends of the variables.
  Range operator[](Index index) const { return pages_[index].bytes; }
  bool is_warm(Index index) const { return pages_[index].is_warm; }
  std::vector<Range> warm_ranges() const;

  /// `indices` are in order.
  void warm(std::span<const Index> indices);
  /// The kernel takes no fault when it writes to a protected page: its call fails.
  void warm(Range bytes);
  void warm_all();

  /// Protects every page that can be. None may have changed since it was last visited.
  void cool_all();
  /// For when the kernel may write unannounced.
  void never_cool();

  /// Calls `changed(index)` for each warm page, in order. It returns whether the page had changed.
  template <class Visit>
  void visit_warm(Visit changed) {
    sort_warm();
    ++visits_;
    const int limit = patience_limit();
    bool any_stale = false;
    for (const Index index : warm_) {
      Page& page = pages_[index];
      page.idle = changed(index) || !page.can_cool ? 0 : page.idle + 1;
      page.patience = std::min(page.patience, limit);
      any_stale = any_stale || page.is_stale();
    }
    if (any_stale) {
      cool_stale();
    }
  }

  /// Lets `write` change these cold pages, which are in order, and leaves them cold.
  template <class Write>
  void write_cold(std::span<const Index> indices, Write write) {
    open_cold(indices);
    write();
    close_cold(indices);
  }

  /// For the handler of a fault. False if this did not cause it.
  bool warm_at(const void* address);

 private:
  struct Page {
    Range bytes;
    bool can_cool = false;
    bool is_warm = true;
    /// The visits since it last changed, and how many of those it may have before it cools.
    int idle = 0;
    int patience = 1;
    std::uint64_t cooled_at_visit = 0;

    bool is_stale() const { return idle >= patience; }
  };

  void add(Range range);
  void warm_run(Index first, Index end);
  void mark_warm(Index index);
  int patience_limit() const;
  void sort_warm();
  void cool_stale();
  void open_cold(std::span<const Index> indices);
  void close_cold(std::span<const Index> indices);
  /// Sets adjacent pages with one call, and with them up to `widest_gap` cold ones between. Returns
  /// false if the kernel refuses.
  bool protect(std::span<const Index> indices, int protection, Index widest_gap) const;
  bool are_joined(Index first, Index second, Index widest_gap) const;

  std::vector<Page> pages_;
  /// Each range, and the index of its first page.
  std::vector<std::pair<Range, Index>> ranges_;
  /// It has room for every page, as a fault's handler may not allocate.
  std::vector<Index> warm_;
  bool sorted_ = true;
  std::uint64_t visits_ = 0;
  bool may_cool_;
  std::size_t heap_bytes_ = 0;
  /// The pages that the latest fault warmed.
  Index run_end_ = 0;
  Index run_length_ = 0;
};

}  // namespace playproof::snapshots
