#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "playproof/game.hpp"

#include "core/tape/condition.hpp"

namespace playproof {

inline constexpr int tape_format_version = 1;
inline constexpr std::int64_t max_tape_ticks = 100'000'000;
inline constexpr int max_window_side = 16384;
inline constexpr std::int64_t max_window_pixels = 100'000'000;

/// A number of ticks or of seconds, which only a game's tick rate can turn into ticks.
struct Duration {
  double amount = 0;
  bool in_seconds = false;
};

/// Rounds to the nearest tick.
std::int64_t ticks_in(Duration duration, int ticks_per_second);

/// One struct for each thing that a line of a tape can say.
namespace command {

// The set-up, which comes before anything else.
struct Version {};
struct Game {
  std::string name;
};
struct Seed {
  std::uint32_t seed = 0;
};
struct Stage {
  std::string name_or_file;
};
struct InlineStage {
  std::string name;
};
struct StageLine {
  std::string text;
};
struct Finding {
  std::string signature;
};
using Setup = std::variant<Version, Game, Seed, Stage, InlineStage, StageLine, Tune, Finding>;

struct Start {};
/// `down`, `up`, `pointer`, `axis` and `size`.
struct Send {
  std::vector<Event> events;
};
struct Tap {
  Key key = Key::a;
};
struct Wait {
  Duration duration;
};
struct Until {
  Condition condition;
  Duration within;
};
struct Expect {
  Condition condition;
};
/// `heard` and `drawn`.
struct Sensed {
  bool drawn = false;
  std::string name;
  /// 16 hex digits, or "none".
  std::string digest;
};
struct Checkpoint {
  std::uint64_t hash = 0;
};
struct Snapshot {
  std::vector<std::string> paths;
};
struct Set {
  std::string path;
  std::string value;
};
struct Cheat {
  std::string name;
  std::vector<std::string> arguments;
};
struct Save {
  std::string name;
};
struct Load {
  std::string name;
};
struct Shot {
  std::string name;
};
struct ShedEffects {
  int count = 0;
};
struct Touch {
  bool on = false;
};

}  // namespace command

using Command =
    std::variant<command::Setup, command::Start, command::Send, command::Tap, command::Wait,
                 command::Until, command::Expect, command::Checkpoint, command::Snapshot,
                 command::Set, command::Cheat, command::Save, command::Load, command::Shot,
                 command::ShedEffects, Language, DebugCamera, command::Sensed, command::Touch>;

template <class... Kinds>
bool holds_one_of(const Command& command) {
  return (std::holds_alternative<Kinds>(command) || ...);
}

}  // namespace playproof
