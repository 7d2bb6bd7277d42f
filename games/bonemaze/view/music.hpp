#pragma once

#include "playproof/sound.hpp"

#include "sim/state.hpp"

namespace bonemaze {

/// The notes that begin on this tick. Each floor has its own key and chords; a fight adds a drum,
/// and a boss quickens the pace.
void play_music(const State& state, pp::Cues& cues);

}  // namespace bonemaze
