#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace playproof {

enum class Wave : std::uint8_t { sine, triangle, square, sawtooth, noise, plucked_string };

struct Filter {
  enum class Kind : std::uint8_t { none, low_pass, high_pass, band_pass };
  Kind kind = Kind::none;
  double hz = 1000;
  /// Where the cut-off has swept to when the voice ends; 0 keeps it still.
  double end_hz = 0;
  double q = 0.707;
};

/// How a voice's level falls between its attack and its end.
enum class Decay : std::uint8_t { none, linear, exponential };

/// A recipe for one sound.
struct Voice {
  Wave wave = Wave::sine;
  double hz = 440;
  /// Where the pitch has swept to when the voice ends; 0 keeps it still.
  double end_hz = 0;
  /// For a loop of noise, the length of the stretch that repeats.
  double seconds = 0.2;
  double gain = 0.2;
  double delay_seconds = 0;
  double attack_seconds = 0.003;
  Decay decay = Decay::linear;
  Filter filter;
  /// Bends the pitch up and down by this share, as a player's hand does on a string.
  double vibrato_depth = 0;
  double vibrato_hz = 5;
};

/// What a game asks to be heard on one tick. Names are string literals; tests find cues by them.
struct Cues {
  struct Cue {
    std::string_view name;
    Voice voice;
  };

  /// Scales everything, including voices that are already sounding; 0 mutes.
  double master_gain = 1;
  /// Voices that start on this tick.
  std::vector<Cue> started;
  /// Endless voices. Each follows its `gain` over its `attack_seconds`, and fades out as quickly on
  /// a tick that leaves it out.
  std::vector<Cue> loops;

  void play(std::string_view name, const Voice& voice) { started.push_back({name, voice}); }
  void loop(std::string_view name, const Voice& voice) { loops.push_back({name, voice}); }
};

/// The pitch of a MIDI note number: 69 is A4, at 440 Hz.
double note_hz(double midi_note);

}  // namespace playproof
