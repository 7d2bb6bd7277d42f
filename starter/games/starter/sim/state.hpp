#pragma once

#include <string>
#include <vector>

#include "playproof/describe.hpp"
#include "playproof/error.hpp"
#include "playproof/vec2.hpp"

namespace starter {

namespace pp = playproof;

inline constexpr double tick_seconds = 1.0 / 120;
inline constexpr double half_size = 0.4;
inline constexpr std::size_t most_coins = 16;

/// In tiles and seconds. A tape may change these with `tune`.
struct Tuning {
  double speed = 6;
  double gravity = 40;
  double jump_speed = 14;
  double fastest_fall = 20;
};
PLAYPROOF_FIELDS(Tuning, speed, gravity, jump_speed, fastest_fall)

/// All that never changes in play. Places are tiles' centres, with +y down.
struct World {
  Tuning tuning;
  std::string file;
  std::vector<std::string> rows;
  pp::Vec2 start;
  pp::Vec2 flag;
  std::vector<pp::Vec2> coins;
};

PLAYPROOF_ENUM(Mode, play, won)

/// All that does.
struct State {
  Mode state = Mode::play;
  int score = 0;
  pp::Vec2 player;
  pp::Vec2 velocity;
  bool grounded = false;
  std::array<bool, most_coins> taken{};
};
PLAYPROOF_FIELDS(State, state, score, player, velocity, grounded, taken)

}  // namespace starter
