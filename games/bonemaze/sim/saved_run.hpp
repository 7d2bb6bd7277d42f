#pragma once

#include "sim/state.hpp"

namespace bonemaze {

/// Brings the progress up to date with a run that is being played, or has just ended.
void note_progress(State& state);

/// Into a state in which a run of the saved hero and seed has just begun.
void restore_run(const Tuning& tuning, State& state);

/// Of two runs, the one that was played last is kept.
inline void merge_progress(Progress& own, const Progress& stored) {
  own.best = std::max(own.best, stored.best);
}

}  // namespace bonemaze
