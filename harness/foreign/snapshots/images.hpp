#pragma once

#include <memory>

#include "playproof/detail/game_memory.hpp"

#include "foreign/snapshots/page_watch.hpp"

namespace playproof::snapshots {

/// Copies of the games' memory. Each is a tree of small blocks, and shares every part in which it
/// does not differ from the image that was made or restored before it.
class Images {
 public:
  struct Image {
    std::shared_ptr<const void> root;
    unsigned height = 1;
  };

  explicit Images(const std::vector<Range>& variables);

  Image capture();
  /// It shares its parts with `other` instead.
  Image capture_like(const Image& other);
  /// Gives how many pages that changed, which depends on their contents alone.
  std::size_t restore(const Image& image);
  /// How many pages two images do not share.
  std::size_t pages_between(const Image& one, const Image& other) const;
  void add_changes(const Image& before, const Image& after,
                   std::vector<detail::WordChange>& changes) const;
  PageWatch& pages() { return pages_; }

  /// What all living images take together.
  static std::size_t bytes();

 private:
  void catch_up();
  std::vector<PageWatch::Index> cold_differences(const Image& image) const;

  PageWatch pages_;
  /// The memory equals this, but for its warm pages.
  Image latest_;
};

}  // namespace playproof::snapshots
