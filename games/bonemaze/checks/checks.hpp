#pragma once

#include "playproof/checks.hpp"

#include "sim/state.hpp"

namespace bonemaze {

using Checks = pp::Checks<World, State>;

/// What the player is promised, whatever the tuning says.
inline constexpr double promised_warning_seconds = 0.6;
inline constexpr double promised_spawn_gap = 2;

/// Whether a step stayed within one room of one run. Choosing a hero begins a run, which may have
/// the seed of the one that waited behind the cards.
inline bool same_room(const State& before, const State& after) {
  return before.screen != Screen::heroes && after.seed == before.seed &&
         after.floor == before.floor && after.room == before.room &&
         after.room_ticks >= before.room_ticks;
}

/// What is wrong with where a new enemy stands.
pp::Problem bad_spawn(const Tuning& tuning, const State& state, const Enemy& enemy);

void declare_rules(Checks& checks);
void declare_fair_fight(Checks& checks);
void declare_invariants(Checks& checks);
void declare_cheats(Checks& checks);

inline void declare_checks(Checks& checks) {
  declare_rules(checks);
  declare_fair_fight(checks);
  declare_invariants(checks);
  declare_cheats(checks);
}

}  // namespace bonemaze
