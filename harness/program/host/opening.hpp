#pragma once

#include "playproof/detail/instance.hpp"

#include "core/tape/tape.hpp"

namespace playproof {

/// Plays the tape of a stage on a program that has just been launched, and lets go of all that it
/// holds. Throws BadInput if the tape cheats, or expects something in vain.
void play_opening(Instance& game, const Tape& opening);

}  // namespace playproof
