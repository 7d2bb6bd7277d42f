#pragma once

#include "playproof/checks.hpp"
#include "playproof/rules.hpp"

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

/// Whether time has passed in one room.
inline bool played_on(const State& before, const State& after) {
  return same_room(before, after) && after.clock == before.clock + 1;
}

/// How many marks of a kind the last tick has left, and the sum of their amounts.
struct Tally {
  int count = 0;
  int amount = 0;
};

inline Tally fresh_marks(const State& state, MarkKind kind) {
  Tally tally;
  for (const Mark& mark : state.marks) {
    if (mark.born == state.clock && mark.kind == kind) {
      tally = {tally.count + 1, tally.amount + mark.amount};
    }
  }
  return tally;
}

/// In a tick that leaves more marks than fit, the first are lost.
inline bool has_all_marks(const State& state) {
  return !state.marks.full() || state.marks[0].born < state.clock;
}

/// What is wrong with where a new enemy stands.
pp::Problem bad_spawn(const Tuning& tuning, const State& state, const Enemy& enemy);

void declare_rules(Checks& checks);
void declare_fair_fight(Checks& checks);
void declare_invariants(Checks& checks);
void declare_screen_laws(Checks& checks);
void declare_hero_laws(Checks& checks);
void declare_weapon_laws(Checks& checks);
void declare_enemy_laws(Checks& checks);
void declare_room_laws(Checks& checks);
void declare_presentation(Checks& checks);
void declare_cheats(Checks& checks);

inline void declare_checks(Checks& checks) {
  declare_rules(checks);
  declare_fair_fight(checks);
  declare_invariants(checks);
  declare_screen_laws(checks);
  declare_hero_laws(checks);
  declare_weapon_laws(checks);
  declare_enemy_laws(checks);
  declare_room_laws(checks);
  declare_presentation(checks);
  declare_cheats(checks);
  checks.step_rules_see(
      [](const State& before, const pp::Input& input) { return before.tap_guard.heeded(input); });
  checks.double_tap_rule("screens",
                         [](const World&, const State& state) { return screen_of(state); });
  pause_rule(checks, [](const State& state) { return state.screen == Screen::play; },
             {"muted", "pause_option", "tap_guard"});
}

}  // namespace bonemaze
