#pragma once

#include "layers/oracles/rig.hpp"

namespace playproof::oracles {

/// How many ticks on each side of a costly one are looked at.
inline constexpr std::int64_t neighbour_ticks = 66;

/// Whether a player would see this tick of a trail stall: play is under way, and the same scene
/// goes on after it.
bool is_amid_play(Rig& rig, const Trail& trail, std::int64_t tick);

}  // namespace playproof::oracles
