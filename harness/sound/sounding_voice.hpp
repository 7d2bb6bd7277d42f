#pragma once

#include <span>

#include "sound/source.hpp"

namespace playproof {

/// A Voice while it is heard: an oscillator, through a filter, under an envelope.
class SoundingVoice {
 public:
  enum class Length : std::uint8_t { once, endless };

  /// Figures out of range, NaN among them, are brought into it.
  SoundingVoice(const Voice& voice, Length length, std::uint32_t seed);

  /// For an endless voice: takes on this pitch and filter, and glides to this gain.
  void follow(const Voice& voice);
  /// For an endless voice: glides to silence, and is then finished.
  void release();

  void add_to(std::span<double> mix);
  bool finished() const;

 private:
  void glide_to(double gain);
  void retune();
  double next_level();

  Voice voice_;
  Length length_;
  Oscillator oscillator_;
  SweptFilter filter_;
  /// Samples since the voice began; negative during its delay.
  std::int64_t age_;
  double hz_ = 0;
  /// The level of an endless voice, or what is left after an exponential decay so far.
  double level_;
  /// What is added to the one, or multiplies the other, with each sample.
  double level_step_ = 0;
  double wanted_level_ = 0;
  bool released_ = false;
};

}  // namespace playproof
