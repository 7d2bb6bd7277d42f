#pragma once

#include <cstdint>

#include "playproof/rng.hpp"

#include "sim/tuning.hpp"

namespace candle {

namespace pp = playproof;

PLAYPROOF_ENUM(Mode, demo, play, over)
PLAYPROOF_ENUM(Side, left, right)

/// Times are seconds since the round began.
struct Gust {
  /// From 1; 0 stands for no gust.
  int number = 0;
  Side side = Side::left;
  double start = 0;
  double duration = 0;
  double interval = 0;
  double strength = 0;
  /// Whether its tell has begun, and with that its door been chosen.
  bool told = false;
  /// Where along the corridor its door's near edge is, in metres.
  double door = 0;
};
PLAYPROOF_FIELDS(Gust, number, side, start, duration, interval, strength, told, door)

/// The computer's hand, in attract mode.
struct DemoHand {
  pp::Rng rng;
  /// The gust that the times below answer.
  int gust = 0;
  double press_at = 0;
  double release_at = 0;
};
PLAYPROOF_FIELDS(DemoHand, rng, gust, press_at, release_at)

struct State {
  Mode state = Mode::demo;
  int score = 0;
  int best = 0;
  std::uint32_t seed = 0;
  /// Ticks since this round, or this showing of the demo, began.
  int round_ticks = 0;

  double life = 0;
  double distance = 0;
  double shield = 0;
  /// How much longer the last press counts as held.
  int press_ticks = 0;
  /// Ticks since the flame died.
  int out_ticks = 0;

  /// The last gust to have started; it may be over.
  Gust gust;
  Gust next_gust;
  bool blowing = false;
  pp::Rng side_rng;

  bool blinking = false;
  double blink_until = 0;
  double next_blink_roll = 0;
  pp::Rng blink_rng;

  /// The seed that the next round will have.
  std::uint32_t next_round_seed = 0;
  DemoHand demo;
  /// Only by an interruption, as a round is short and every key shields.
  bool paused = false;
  bool muted = false;
  /// Nothing sounds until the player has done something.
  bool heard_input = false;
};
PLAYPROOF_FIELDS(State, state, score, best, seed, round_ticks, life, distance, shield, press_ticks,
                 out_ticks, gust, next_gust, blowing, side_rng, blinking, blink_until,
                 next_blink_roll, blink_rng, next_round_seed, demo, paused, muted, heard_input)

struct World {
  Tuning tuning;
};

inline double round_seconds(const State& state) {
  return static_cast<double>(state.round_ticks) / ticks_per_second;
}

inline bool flame_is_out(const State& state) {
  return state.life <= 0;
}

}  // namespace candle
