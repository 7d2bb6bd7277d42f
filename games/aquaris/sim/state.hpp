#pragma once

#include "playproof/double_tap.hpp"
#include "playproof/list.hpp"
#include "playproof/vec2.hpp"

#include "sim/tuning.hpp"

namespace aquaris {

namespace pp = playproof;

/// There is no attract mode and no end screen.
PLAYPROOF_ENUM(Mode, play)

inline constexpr int max_shots = 8;

struct Enemy {
  double x = 0;
  double y = 0;
  int hp = 0;

  pp::Vec2 position() const { return {x, y}; }
  bool alive() const { return hp > 0; }
};
PLAYPROOF_FIELDS(Enemy, x, y, hp)

struct Shot {
  pp::Vec2 position;
  pp::Vec2 heading;
  int ticks_left = 0;
};
PLAYPROOF_FIELDS(Shot, position, heading, ticks_left)

/// How many ticks longer each of these is shown. No rule reads them.
struct Marks {
  int hit = 0;
  int gem = 0;
  int death = 0;
};
PLAYPROOF_FIELDS(Marks, hit, gem, death)

struct State {
  Mode state = Mode::play;
  /// One for the gem, and one for having killed the enemy.
  int score = 0;
  double hp = 0;
  int gems = 0;
  pp::Vec2 player;
  pp::Vec2 facing{1, 0};
  Enemy enemy;
  pp::List<Shot, max_shots> shots;

  int shot_cooldown_ticks = 0;
  int relic_cooldown_ticks = 0;
  bool won = false;
  int banner_ticks = 0;
  int kills = 0;
  int deaths = 0;

  Marks marks;
  bool paused = false;
  std::uint8_t pause_option = 0;
  pp::TapGuard tap_guard;
};
PLAYPROOF_FIELDS(State, state, score, hp, gems, player, facing, enemy, shots, shot_cooldown_ticks,
                 relic_cooldown_ticks, won, banner_ticks, kills, deaths, marks, paused,
                 pause_option, tap_guard)

struct World {
  Tuning tuning;
};

inline pp::Vec2 gem_position(const Tuning& tuning) {
  return {tuning.gem_x, tuning.gem_y};
}

/// Nothing is left to do, so it offers to play again.
inline bool is_finished(const State& state) {
  return state.won && !state.enemy.alive();
}

/// Differs from one screen to the next.
inline int screen_of(const State& state) {
  return state.paused ? -1 : static_cast<int>(state.won);
}

inline double enemy_distance(const State& state) {
  return distance(state.player, state.enemy.position());
}

}  // namespace aquaris
