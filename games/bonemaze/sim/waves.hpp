#pragma once

#include "sim/lookup.hpp"

// Which enemies rise, and where.
namespace bonemaze {

/// Raises one enemy on free floor, away from the hero. Null if the room is full.
Enemy* spawn(const Tuning& tuning, State& state, EnemyKind kind);

/// Raises the enemies that a move calls, near the caller.
void summon(const Tuning& tuning, State& state, const MoveFigures& move, Vec2 near);

/// Raises the room's next wave.
void raise_wave(const Tuning& tuning, State& state);

}  // namespace bonemaze
