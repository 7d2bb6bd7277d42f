#pragma once

#include <deque>
#include <map>
#include <span>
#include <string>

#include "sound/sounding_voice.hpp"

namespace playproof {

/// No sample is louder than this share of full scale.
inline constexpr double loudest_sample = 0.95;

/// Turns a game's cues into one channel of samples. The same cues give the same samples.
class Synthesiser {
 public:
  /// Takes one tick's cues. Its new voices begin `after_seconds` into the samples still to come.
  void hear(const Cues& cues, double after_seconds = 0);
  /// Fades out the endless voices, as when the game is paused.
  void rest();
  void render(std::span<std::int16_t> samples);

 private:
  double limited(double sample);

  std::deque<SoundingVoice> voices_;
  std::map<std::string, SoundingVoice, std::less<>> loops_;
  std::vector<double> mix_;
  std::uint32_t voices_started_ = 0;
  double wanted_gain_ = 0;
  double gain_ = 0;
  double recent_peak_ = 0;
};

}  // namespace playproof
