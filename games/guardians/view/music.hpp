#pragma once

#include "playproof/sound.hpp"

#include "view/passes.hpp"

namespace guardians {

/// The pitch of a step of the pass's mode: 0 is the tonic, 5 its octave, and -5 the one below.
double degree_hz(const Pass& pass, int degree);
/// One string of the gayageum.
pp::Voice gayageum(double hz, double seconds, double gain, double delay_seconds = 0);
/// The notes that fall on this tick of the pass's endless tune.
void play_music(const Pass& pass, std::uint32_t tick, pp::Cues& cues);

}  // namespace guardians
