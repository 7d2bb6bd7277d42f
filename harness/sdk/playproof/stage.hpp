#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace playproof {

/// The name of the only stage of a game that has no others.
inline constexpr std::string_view default_stage_name = "default";

/// A stage, before the game has parsed it. The harness reads files; a game never does.
struct StageSource {
  std::string name;
  /// The file to name in messages; empty for a stage that is built into the game.
  std::string file;
  std::string text;
};

/// What a World is made from.
struct StageChoice {
  /// The stage that was asked for, or else the game's first.
  StageSource chosen;
  /// Whether a stage was asked for. If none was, a game may open on its title screen.
  bool asked_for = false;
  /// All of the game's own stages, in order, for a game that moves on from one to the next.
  /// `chosen` need not be among them.
  std::vector<StageSource> all;
};

}  // namespace playproof
