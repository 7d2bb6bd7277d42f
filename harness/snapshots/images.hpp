#pragma once

#include <memory>

#include "snapshots/page_watch.hpp"

namespace playproof::snapshots {

/// Copies of the games' memory. Each is a tree of small blocks, and shares every part in which it
/// does not differ from the image that was made or restored before it.
class Images {
 public:
  struct Image;

  explicit Images(const std::vector<Range>& variables);

  std::shared_ptr<const Image> capture();
  void restore(std::shared_ptr<const Image> image);
  PageWatch& pages() { return pages_; }

  /// What all living images take together.
  static std::size_t bytes();

 private:
  PageWatch pages_;
  /// The memory equals this, but for its warm pages.
  std::shared_ptr<const Image> latest_;
};

}  // namespace playproof::snapshots
