#pragma once

#include <optional>

#include "core/session.hpp"

namespace playproof::bench {

/// The baseline for the search: plain Go-Explore. It restores a little-visited cell and plays at
/// random. Cells and keys are the game's hints or, unless `hinted`, those that an Explorer guesses.
/// Gives the ticks to the goal, if `budget` was enough.
std::optional<std::int64_t> go_explore(Session& session, std::size_t goal, std::int64_t budget,
                                       bool hinted, std::uint32_t seed = 1);

}  // namespace playproof::bench
