#pragma once

#include <optional>

#include "sim/lookup.hpp"

// The way from room to room.
namespace bonemaze {

/// How long a door takes to open.
inline constexpr int gate_ticks = ticks(0.4);

/// Puts the hero at the entrance of a floor, counted from 1.
void enter_floor(const Tuning& tuning, State& state, int floor);

/// Moves on to the room behind a door. It depends on the seed and the doors taken, never on play.
void go_through(const Tuning& tuning, State& state, Reward door);

/// Empties the room and sets it up afresh as one that holds `reward`.
void furnish_room(const Tuning& tuning, State& state, Reward reward);

/// The index of the door that the hero stands in, open or not.
std::optional<int> door_reached(const State& state);

/// Raises waves, opens the doors when the last has fallen, and takes the hero through one.
void advance_room(const Tuning& tuning, State& state);

inline bool is_last_room(const State& state) {
  return depth(state) == floors_in_run * rooms_on_floor;
}

}  // namespace bonemaze
