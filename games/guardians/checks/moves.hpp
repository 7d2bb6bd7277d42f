#pragma once

#include "playproof/search_moves.hpp"

#include "checks/terrain.hpp"

namespace guardians {

/// What a player might do next with the beast under control. Restart is never among them.
void offer_moves(const World& world, const Terrain& terrain, const State& state, pp::Moves& moves);

}  // namespace guardians
