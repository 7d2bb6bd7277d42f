#pragma once

#include <string>
#include <vector>

#include "explore/run/lane.hpp"

namespace playproof {

/// Plays one slice with the game's invariants, and now and then an audit. A new failure ends it.
/// With `covers_view`, it also draws and hears the game often.
LaneState run_slice(const Project& project, const Lane& lane, LaneState state, const Slice& slice,
                    SliceProgress& progress, bool covers_view = false);

/// Tapes to the rarest states that a lane has found. It opens the game, so call it in a worker.
std::vector<std::string> rarest_tapes(const Project& project, const Lane& lane,
                                      const LaneState& state, std::size_t most);

}  // namespace playproof
