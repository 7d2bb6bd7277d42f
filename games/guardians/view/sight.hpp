#pragma once

#include "sim/state.hpp"
#include "view/brush.hpp"

namespace guardians {

/// A night as the camera finds it.
struct Sight {
  const Stage& stage;
  const State& state;
  const Pass& pass;
  /// The window, in tiles.
  Rect area;
  double seconds = 0;
  double pixels_per_tile = 0;

  /// Whether something that reaches `reach` tiles from `at` may show.
  bool shows(Vec2 at, double reach = 2) const {
    return !overlap(area, Rect::around(at, {2 * reach, 2 * reach})).empty();
  }
  bool is_on(std::size_t thing) const { return (state.active & thing_bit(thing)) != 0; }
};

/// The middle of a tile's floor.
constexpr Vec2 foot_of(Tile tile) {
  return {tile.x + 0.5, tile.y + 1.0};
}

}  // namespace guardians
