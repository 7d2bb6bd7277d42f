#pragma once

#include <optional>

#include "core/session.hpp"

namespace playproof::bench {

/// The baseline for the search: plain Go-Explore over the game's own cells and keys. It restores a
/// little-visited cell and plays at random. Gives the ticks to the goal, if `budget` was enough.
std::optional<std::int64_t> go_explore(Session& session, std::size_t goal, std::int64_t budget);

}  // namespace playproof::bench
