#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "playproof/vec2.hpp"

namespace playproof {

/// What a person can be asked to do.
struct HumanRoute {
  /// Any one input may be this many ticks early or late.
  int slack_ticks = 1;
  /// The input changes no more often than this in any second.
  int inputs_a_second = 8;
};

/// Something that a player must, or must not, be able to bring about.
struct Goal {
  /// Short and hyphenated: it names a check and a witness file.
  std::string name;
  /// The expected verdict is `exhausted` instead of `reached`.
  bool forbidden = false;
  /// Too slow for every run of the gate.
  bool deep = false;
  /// If any are named, only these actors may be in control.
  std::vector<std::string> only;
  /// The seed to start from, if not the game's default. For goals on many small situations, give
  /// the game a stage whose `start` sets one up for each seed: the tapes then need no cheat.
  std::optional<std::uint32_t> seed;
  /// False for a goal so quickly found that the gate may as well search each time.
  bool stored = true;
  /// The ticks that its search may take, if the project's budget does not suit it.
  std::int64_t budget_ticks = 0;
  /// Adds a deep check that no reachable state has lost this goal for good.
  bool no_dead_ends = false;
  /// For a target that no other goal needs, such as a bonus: it is never blamed for their failure.
  bool bonus = false;
  /// Asks for a route that a person can play, and is undecided if none is found.
  std::optional<HumanRoute> human;
};

/// A rectangle on the picture of a search, in the units of `position`, with +y down.
struct MapBox {
  enum class Kind : std::uint8_t { solid, platform, hazard, device };

  Kind kind = Kind::solid;
  Vec2 corner;
  Vec2 size{1, 1};
  std::string label;
};

}  // namespace playproof
