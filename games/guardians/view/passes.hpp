#pragma once

#include <array>
#include <string_view>

#include "playproof/color.hpp"

#include "sim/stage.hpp"

namespace guardians {

using pp::Color;
using pp::rgb;

/// What stands in front of a pass's mountains.
enum class Scenery : std::uint8_t { pines, pagodas, maples, reeds, fortress };

/// One of the five mountain passes: its name, its colours, its country and its music.
struct Pass {
  std::string_view name;
  std::string_view name_ko;
  Color zenith;
  Color sky;
  Color mist;
  Color moon;
  Color mountain;
  Color rock;
  Color moss;
  Color blossom;
  Scenery scenery = Scenery::pines;
  /// How tall and how broad its mountains are, and how large its moon.
  double steepness = 1;
  double breadth = 1;
  double moon_size = 1;
  /// Semitones above the tonic, which is a MIDI note.
  std::array<int, 5> mode;
  int tonic = 0;
  /// Twelve of these make a bar.
  int pulse_ticks = 0;
};

inline constexpr int pass_count = 5;
extern const std::array<Pass, pass_count> passes;

inline constexpr Color ink = rgb(0x15161D);
inline constexpr Color hanji = rgb(0xF4ECD8);
inline constexpr Color gold = rgb(0xF2C14E);
inline constexpr Color cinnabar = rgb(0xC8402F);
inline constexpr Color timber = rgb(0x7A4E32);
inline constexpr Color granite = rgb(0xB5B0A4);

/// 12 for "night-12"; 0 for a stage that is named otherwise.
int night_number(const Stage& stage);
/// A stage with no number lies in the first pass.
const Pass& pass_of(const Stage& stage);

}  // namespace guardians
