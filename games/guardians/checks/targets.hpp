#pragma once

#include "playproof/search.hpp"

#include "sim/state.hpp"

namespace guardians {

/// The orb, each bell, brazier, lock, plate and scale, the exit and each moon bead.
void declare_targets(pp::Search<World, State>& search, const Stage& stage);

/// Rock, ledges, pits, columns, gates and the rest, for the picture of a search.
std::vector<pp::MapBox> map_of(const Stage& stage);

pp::Vec2 middle_of(const State& state, Who who);

}  // namespace guardians
