#pragma once

#include "sim/lookup.hpp"

// The heroes' automatic attacks.
namespace bonemaze {

void begin_swing_if_in_range(const Tuning& tuning, State& state);
void advance_swing(const Tuning& tuning, State& state);
void advance_bolts(const Tuning& tuning, State& state);

/// Where one of the hero's guardian skulls is.
Vec2 skull_place(const Tuning& tuning, const State& state, int index);
void advance_skulls(const Tuning& tuning, State& state);

}  // namespace bonemaze
