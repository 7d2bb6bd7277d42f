#pragma once

#include "playproof/stage.hpp"

#include "sim/controls.hpp"

namespace bonemaze {

/// The stages are the heroes.
std::vector<std::string> stage_names();
World make_world(const Tuning& tuning, const pp::StageChoice& stage);

State init(const World& world, std::uint32_t seed);
State start(const World& world, std::uint32_t seed);
void step(const World& world, State& state, const pp::Input& input);

/// `step`, for input that has been read already.
void advance(const World& world, State& state, const Intent& intent);

/// The result screens ignore presses at first, so that a last frantic one does not dismiss them.
inline constexpr int result_lock_ticks = ticks(0.6);

}  // namespace bonemaze
