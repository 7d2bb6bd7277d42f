#include "checks/atlas.hpp"

namespace guardians {
namespace {

constexpr std::size_t most_tiles_kept = 4'000'000;

ThingSet lasting_gates_of(const Stage& stage) {
  ThingSet lasting = stage.latches();
  for (ThingSet before = 0; before != lasting;) {
    before = lasting;
    for (std::size_t i = 0; i < stage.things.size(); ++i) {
      const Thing& thing = stage.things[i];
      lasting |= thing.kind == Kind::gate && (thing.needed & ~lasting) == 0 ? thing_bit(i) : 0;
    }
  }
  return lasting & stage.all(Kind::gate);
}

/// A shut gate can be a floor, a wall to a night thing or a lid on a column.
ThingSet harmless_latches_of(const Stage& stage, const Terrain& terrain) {
  const auto is_useful_shut = [&](Tile tile) {
    return !stage.cell(tile.x, tile.y - 1).has(Cell::rock | Cell::gate) ||
           stage.cell(tile.x, tile.y).has(Cell::wind | Cell::fire) ||
           terrain.at(tile).near_beats != 0;
  };
  ThingSet risky = 0;
  for (std::size_t i = 0; i < stage.things.size(); ++i) {
    const Thing& thing = stage.things[i];
    if (thing.kind == Kind::gate && std::ranges::any_of(thing.tiles, is_useful_shut)) {
      risky |= thing_bit(i);
    }
  }
  for (ThingSet before = 0; before != risky;) {
    before = risky;
    for (std::size_t i = 0; i < stage.things.size(); ++i) {
      risky |= (risky & thing_bit(i)) != 0 ? stage.things[i].needed : 0;
    }
  }
  return (stage.all(Kind::bell) | stage.all(Kind::brazier)) & ~risky;
}

}  // namespace

Atlas::Atlas(const Stage& stage, const Tuning& tuning)
    : stage_(&stage), tuning_(&tuning), lasting_gates_(lasting_gates_of(stage)) {
  harmless_latches_ = harmless_latches_of(stage, turn_to(0));
}

const Terrain& Atlas::turn_to(ThingSet gone) {
  if (terrains_.size() * stage_->cells.size() > most_tiles_kept) {
    terrains_.clear();
  }
  latest_gone_ = gone;
  latest_ = &terrains_.try_emplace(gone, *stage_, *tuning_, gone).first->second;
  return *latest_;
}

}  // namespace guardians
