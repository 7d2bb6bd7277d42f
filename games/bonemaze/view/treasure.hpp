#pragma once

#include "playproof/draw_list.hpp"

#include "sim/state.hpp"

namespace bonemaze {

/// The merchant and his stall.
void draw_stall(pp::DrawList& list, const State& state);
/// Pedestals, chests, fountains and coins.
void draw_treasure(pp::DrawList& list, const State& state);
/// What floats over each pedestal, with its price, and the ring that fills while the hero stands.
void draw_wares(pp::DrawList& list, const World& world, const State& state);

}  // namespace bonemaze
