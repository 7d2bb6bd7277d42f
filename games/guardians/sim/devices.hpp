#pragma once

#include "sim/state.hpp"

namespace guardians {

/// Rings, lights, unlocks and collects what a beast overlaps. Returns whether it is at the exit.
bool touch_things(const Stage& stage, State& state, Who who);

/// The weight that rests on a plate or a scale, given by its index in `Stage::things`.
int weight_on(const Stage& stage, const State& state, std::size_t thing);

/// Brings plates, scales and gates up to date with where the bodies are.
void work_devices(const Stage& stage, State& state);

constexpr bool exit_is_open(const Stage& stage, const State& state) {
  return (stage.exit_needed & ~state.active) == 0;
}

}  // namespace guardians
