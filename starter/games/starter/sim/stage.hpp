#pragma once

#include "playproof/stage.hpp"

#include "sim/state.hpp"

namespace starter {

/// Throws BadInput, with the place, for a malformed stage.
World make_world(const Tuning& tuning, const pp::StageChoice& stage);

/// The stage has walls at its sides, and is open above and below.
bool is_ground(const World& world, pp::Vec2 point);
bool overlaps_ground(const World& world, pp::Vec2 player);

}  // namespace starter
