#include "sim/pits.hpp"

#include <optional>

#include "sim/beasts.hpp"

namespace guardians {
namespace {

/// The firm tile itself, or, if stones have been moved there since, the nearest place by them.
std::optional<Tile> room_at(const Stage& stage, const State& state, Tile firm) {
  for (int away = 0; away <= max_stones; ++away) {
    for (const Tile way : {tile_at(0, -1), tile_at(-1, 0), tile_at(1, 0)}) {
      const Tile tile = tile_at(firm.x + way.x * away, firm.y + way.y * away);
      const Box between = box_of(tile_at(tile.x - way.x, tile.y - way.y));
      const bool adjoins = away == 0 || stone_in(state, between) != nullptr;
      if (adjoins && is_free(stage, state, box_of(tile)) &&
          !stage.cell(tile.x, tile.y).has(Cell::pit)) {
        return tile;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

void set_back_from_pit(const Stage& stage, State& state, Who who) {
  Beast& beast = state.beast(who);
  const Tile centre = centre_tile(beast.x, beast.y, size_of(who));
  if (!stage.cell(centre.x, centre.y).has(Cell::pit)) {
    return;
  }
  if (const std::optional<Tile> tile = room_at(stage, state, beast.firm)) {
    push_back(state, who, 0, Push::pit);
    beast.x = tile->x + 0.5;
    beast.y = tile->y + 1;
    beast.vy = 0;
    beast.coyote_ticks = 0;
    if (who == Who::haetae) {
      state.pulling = 0;
    }
  }
}

}  // namespace guardians
