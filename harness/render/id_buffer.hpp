#pragma once

#include <map>
#include <span>
#include <vector>

#include "render/raster.hpp"

namespace playproof::render {

/// Knows, for each pixel, the last operation that hid what lay behind it: a solid mesh that passed
/// the depth test, or anything else with a normal blend that is at least 90% opaque there.
class IdBuffer {
 public:
  struct Exposure {
    /// In the window's pixels.
    double covered = 0;
    double showing = 0;
    /// The share of the area that lies in the window.
    double in_window = 0;
    /// How many cells each operation takes from it.
    std::map<int, int> hidden_by;
  };

  explicit IdBuffer(const Frame& frame);

  bool draws(int operation) const { return footprints_[operation].drawn; }
  /// In window pixels, within the operation's clip.
  Rect box_of(int operation) const {
    return clipped(footprints_[operation].extent.rect(), operation);
  }
  Rect clipped(Rect box, int operation) const;
  /// How much of some operations shows, taken together. They must be in rising order. With
  /// `until_seen`, the rest are left out once one has shown.
  Exposure exposure_of(std::span<const int> operations, bool until_seen = false);

 private:
  struct Cell {
    int owner = Drawing::none;
    int scene = Drawing::none;
    float depth = 0;
    /// The number of the last `exposure_of` that reached it, and of the last that showed in it.
    int reached = 0;
    int shown = 0;

    bool hides(int other_scene, float other_depth) const {
      return other_scene != Drawing::none && other_scene == scene && other_depth > depth + 1e-6F;
    }
  };

  void lay(int operation);
  /// Calls `visit(cell, depth)` wherever the operation is at least this opaque, except in the cells
  /// that have shown in the `exposure_of` of number `done`.
  template <class Visit>
  void scan(int operation, float least_alpha, int done, Visit visit);
  void use_clip(int clip);

  const Frame& frame_;
  /// The window, or fewer cells than that if it is very large.
  Window grid_;
  std::vector<Footprint> footprints_;
  std::vector<Footprint> clips_;
  std::vector<Cell> cells_;
  int exposures_ = 0;
  int clip_ = Drawing::none;
  /// For each cell, how many of that clip's `clip_level_` regions it lies in.
  std::vector<std::uint8_t> clip_counts_;
  int clip_level_ = 0;
};

}  // namespace playproof::render
