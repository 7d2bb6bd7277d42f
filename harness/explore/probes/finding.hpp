#pragma once

#include <vector>

#include "project/project.hpp"

namespace playproof {

/// Plays a foreign game or a program to see which of its variables answer to input, unless that is
/// known already. Its instances in this process and its workers then have them. `ticks` is the most
/// that may go to it; by default, a share of the game's budgets.
const std::vector<FoundProbe>& find_probes(const Project& project, const Game& game,
                                           std::int64_t ticks = 0);

/// The same, if the game is a program or has no probes of its own. A program can then be traced
/// too. Call it before any search.
void prepare_search(const Project& project, const Game& game, std::int64_t ticks = 0);

/// They are handed down to other runners that this process starts, such as a base.
void forget_handed_probes(const Project& project);

}  // namespace playproof
