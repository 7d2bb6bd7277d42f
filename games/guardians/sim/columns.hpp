#pragma once

#include "sim/bodies.hpp"

// Wind and fire.
namespace guardians {

/// Whether Haetae stands on that tile, and so calms or smothers the column above it.
constexpr bool haetae_stands_on(const State& state, int x, int y) {
  const Box box = box_of(state, Who::haetae);
  return state.haetae.grounded && box.last_row() == y && box.first_column() <= x &&
         x <= box.last_column();
}

constexpr bool is_stilled(const State& state, const Column& column) {
  return haetae_stands_on(state, column.base.x, column.base.y);
}

inline bool in_blowing_wind(const Stage& stage, const State& state, const Box& box) {
  bool found = false;
  for_each_cell(stage, box, [&](const Cell& cell, int x, int) {
    found |= cell.has(Cell::wind) && !haetae_stands_on(state, x, cell.wind_base_row);
  });
  return found;
}

inline bool in_burning_fire(const Stage& stage, const State& state, const Box& box) {
  bool found = false;
  for_each_cell(stage, box, [&](const Cell& cell, int x, int) {
    found |= cell.has(Cell::fire) && !haetae_stands_on(state, x, cell.fire_base_row);
  });
  return found;
}

}  // namespace guardians
