#pragma once

#include "sim/bodies.hpp"

namespace guardians {

/// Remembers the tile on which a grounded beast stands, if it will still be there to come back to.
inline void note_firm_ground(const Stage& stage, State& state, Who who) {
  Beast& beast = state.beast(who);
  const Tile tile = centre_tile(beast.x, beast.y, size_of(who));
  if (tile == beast.firm || stage.cell(tile.x, tile.y).has(Cell::gate | Cell::fire | Cell::pit)) {
    return;
  }
  // The only way to stand on a pit is on the stone that has filled it.
  const Cell& floor = stage.cell(tile.x, tile.y + 1);
  if (floor.has(Cell::rock | Cell::ledge) ||
      (floor.has(Cell::pit) && stone_in(state, box_of(tile_at(tile.x, tile.y + 1))) != nullptr)) {
    beast.firm = tile;
  }
}

/// If the beast's centre is in a pit, puts it back on its last firm ground.
void set_back_from_pit(const Stage& stage, State& state, Who who);

}  // namespace guardians
