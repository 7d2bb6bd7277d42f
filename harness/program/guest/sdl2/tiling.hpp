#pragma once

#include <algorithm>
#include <vector>

#include "program/protocol.hpp"

namespace playproof::guest {

using protocol::Box;

inline Box clipped(const Box& box, const Box& clip) {
  const int left = std::max(box.x, clip.x);
  const int top = std::max(box.y, clip.y);
  return {left, top, std::max(0, std::min(box.x + box.width, clip.x + clip.width) - left),
          std::max(0, std::min(box.y + box.height, clip.y + clip.height) - top)};
}

/// Tells when tiles that are laid row by row, or column by column, have covered an area.
class Tiling {
 public:
  bool is_completed_by(const Box& tile, const Box& area) {
    Box patch = clipped(tile, area);
    if (patch.width == 0 || patch.height == 0 || count_ == patches_.size()) {
      return false;
    }
    for (; count_ > 0 && joins(patches_[count_ - 1], patch); --count_) {
      const Box& last = patches_[count_ - 1];
      patch = {last.x, last.y, patch.x + patch.width - last.x, patch.y + patch.height - last.y};
    }
    patches_[count_++] = patch;
    return patch == area;
  }

 private:
  static bool joins(const Box& last, const Box& next) {
    return (last.y == next.y && last.height == next.height && last.x + last.width == next.x) ||
           (last.x == next.x && last.width == next.width && last.y + last.height == next.y);
  }

  std::array<Box, 4> patches_{};
  std::size_t count_ = 0;
};

}  // namespace playproof::guest
