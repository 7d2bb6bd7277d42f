#pragma once

#include <array>
#include <string_view>

#include "playproof/color.hpp"

#include "sim/stage.hpp"

namespace guardians {

using pp::Color;
using pp::rgb;

/// One of the five mountain passes: its name, its colours and its music.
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
