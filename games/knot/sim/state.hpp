#pragma once

#include <cstdint>

#include "playproof/double_tap.hpp"

#include "sim/world.hpp"

namespace knot {

PLAYPROOF_ENUM(Mode, demo, play, over)
/// The player's input reaches the beads only while `solving`.
PLAYPROOF_ENUM(Phase, solving, glide, tie, time_out)

inline constexpr int no_bead = -1;

/// A pointer's hold on the held bead.
struct Grip {
  int pointer = 0;
  /// Where the pointer and the bead were at the press.
  Vec2 pointer_from;
  Vec2 bead_from;
};
PLAYPROOF_FIELDS(Grip, pointer, pointer_from, bead_from)

/// The journey of a bead that a hint, or the computer's hand, is moving.
struct Move {
  int bead = no_bead;
  Vec2 from;
  Vec2 to;
};
PLAYPROOF_FIELDS(Move, bead, from, to)

struct Demo {
  /// The generator seed of the next board.
  std::uint32_t next_seed = 0;
  /// Steps into the current move; negative during the pause before a knot's first.
  int move_ticks = 0;
  Vec2 hand;
  Vec2 hand_from;
};
PLAYPROOF_FIELDS(Demo, next_seed, move_ticks, hand, hand_from)

/// How a round ended.
struct Result {
  int score = 0;
  int knots_tied = 0;
  /// 0 if no round has ended yet.
  int crossings = 0;
};
PLAYPROOF_FIELDS(Result, score, knots_tied, crossings)

struct State {
  Mode state = Mode::demo;
  int score = 0;
  int best = 0;
  /// From 1. It moves on at the end of the tie, when the next knot can be played.
  int knot = 1;
  int crossings = 0;
  Beads beads;

  Phase phase = Phase::solving;
  /// Steps into the glide, the tie or the time-out.
  int phase_ticks = 0;
  /// Steps left.
  int clock = 0;
  /// The fewest crossings that this knot has had, and how often that record has fallen.
  int lowest = 0;
  int records = 0;

  int selected = 0;
  int held = no_bead;
  Grip grip;
  Move move;

  /// During the tie: where the beads were solved, and later where the next knot's are bound.
  Beads loose;
  /// The bonus for the last knot solved.
  int bonus = 0;

  // These count through a round.
  int knots_tied = 0;
  int hints = 0;
  int grabs = 0;
  /// Steps since the round, or attract mode, began.
  std::uint32_t age = 0;

  std::uint32_t seed = 0;
  std::uint32_t next_round_seed = 0;
  Demo demo;
  /// The key that began the round, as a number, until it is let go: it must not move a bead too.
  int starting_key = -1;
  /// A press as time runs out starts the next round at once, so that one shows it.
  Result last_round;
  bool homing = false;
  bool paused = false;
  pp::TapGuard tap_guard;
  bool muted = false;
  /// Nothing sounds until the player has done something.
  bool heard_input = false;
};
PLAYPROOF_FIELDS(State, state, score, best, knot, crossings, beads, phase, phase_ticks, clock,
                 lowest, records, selected, held, grip, move, homing, loose, bonus, knots_tied,
                 hints, grabs, age, seed, next_round_seed, demo, starting_key, last_round, paused,
                 tap_guard, muted, heard_input)

inline bool has_bead(const State& state, int bead) {
  return bead >= 0 && bead < state.beads.size();
}

/// Differs from one screen to the next.
inline int screen_of(const State& state) {
  return state.paused ? -1 : static_cast<int>(state.state);
}

inline bool takes_input(const State& state) {
  return state.state == Mode::play && state.phase == Phase::solving;
}

/// Attract mode alternates between the first two knots.
inline int next_knot(const State& state) {
  if (state.state == Mode::demo) {
    return state.knot == 1 ? 2 : 1;
  }
  return state.knot + 1;
}

inline void enter(State& state, Phase phase) {
  state.phase = phase;
  state.phase_ticks = 0;
}

}  // namespace knot
