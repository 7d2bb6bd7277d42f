#pragma once

#include <span>
#include <vector>

#include "explore/run/lane.hpp"

// A folder of tapes to rare states, through which one campaign hands its progress to the next.
namespace playproof {

/// None if `folder` is empty or missing.
std::vector<fs::path> kept_tapes(const fs::path& folder, const Game& game);

/// Each lane replaces the tapes that the same lane of the same shard kept before, so that the
/// folder does not grow from night to night.
void keep_tapes(const Project& project, const fs::path& folder, std::span<const Lane> lanes,
                std::span<const LaneState> states, int shard);

}  // namespace playproof
