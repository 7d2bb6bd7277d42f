#pragma once

#include "player/player.hpp"

namespace playproof {

/// Opens a window with sound, and runs the player in it until it is closed. Throws MachineLacks
/// with no display. `recorder` is the player's, and may be null.
void play_in_window(Player& player, Recorder* recorder);

}  // namespace playproof
