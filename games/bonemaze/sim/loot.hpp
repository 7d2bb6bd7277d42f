#pragma once

#include "sim/lookup.hpp"

// Gold, relics, and the things that hold them.
namespace bonemaze {

/// A coin is in the air for this long before it can be picked up.
inline constexpr int coin_flight_ticks = ticks(0.35);

void drop_gold(State& state, Vec2 at, int amount);

/// Adds a stack. False, and nothing changes, if the hero has all that can be held.
bool give_relic(const Tuning& tuning, State& state, Relic relic);

/// Sets out the shop's wares, or the reward of a room that has been cleared.
void set_out_prizes(const Tuning& tuning, State& state);

inline bool is_on_pedestal(const Prize& prize) {
  return prize.kind == PrizeKind::relic || prize.kind == PrizeKind::potion;
}

/// Whether the hero can pay for it and has a use for it.
bool can_take(const State& state, const Prize& prize);

void advance_loot(const Tuning& tuning, State& state);

}  // namespace bonemaze
