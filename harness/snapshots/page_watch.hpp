#pragma once

#include <cstdint>
#include <vector>

#include "snapshots/extent.hpp"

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

  void warm(Index index);
  /// They cool again as soon as they are found unchanged.
  void warm_all();

  /// Calls `changed(index)` for each warm page, in order. It returns whether the page had changed.
  template <class Visit>
  void visit_warm(Visit changed) {
    sort_warm();
    bool any_stale = false;
    for (const Index index : warm_) {
      Page& page = pages_[index];
      page.idle = changed(index) || !page.can_cool ? 0 : page.idle + 1;
      any_stale = any_stale || page.idle >= patience;
    }
    if (any_stale) {
      cool_stale();
    }
  }

  /// For the handler of a fault. False if this did not cause it.
  bool warm_at(const void* address);

 private:
  /// A fault costs as much as looking through a page this many times.
  static constexpr int patience = 64;

  struct Page {
    Range bytes;
    bool can_cool = false;
    bool is_warm = true;
    int idle = 0;
  };

  void add(Range range);
  void sort_warm();
  void cool_stale();
  /// Sets adjacent pages with one call. Returns false if the kernel refuses.
  bool protect(const std::vector<Index>& indices, int protection) const;

  std::vector<Page> pages_;
  /// Each range, and the index of its first page.
  std::vector<std::pair<Range, Index>> ranges_;
  /// It has room for every page, as a fault's handler may not allocate.
  std::vector<Index> warm_;
  bool sorted_ = true;
  std::size_t heap_bytes_ = 0;
};

}  // namespace playproof::snapshots
