#pragma once

#include "playproof/draw_list.hpp"

#include "player/replay_controls.hpp"

namespace playproof {

/// Draws over the game where the replay stands, its keys, and the state if that is asked for.
void draw_replay_overlay(Playback& replay, const ReplayControls& controls, DrawList& list);

}  // namespace playproof
