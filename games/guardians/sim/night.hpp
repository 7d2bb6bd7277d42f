#pragma once

#include "sim/controls.hpp"

namespace guardians {

/// Begins a night afresh, keeping only the progress and the settings.
void open_night(const World& world, State& state, int night);

/// One tick of the night being played.
void play_night(const World& world, State& state, const Intent& intent);

/// Ends the night as won, and records it in the progress.
void clear_night(State& state);

/// Keeps every night that either has cleared, with the most beads.
void merge_progress(Progress& own, const Progress& stored);

}  // namespace guardians
