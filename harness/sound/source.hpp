#pragma once

#include <cstdint>
#include <vector>

#include "playproof/sound.hpp"

// The parts that a voice is made of.
namespace playproof {

/// Samples a second, of everything that the synthesiser makes.
inline constexpr int sample_rate = 48000;
/// Pitches and cut-offs are kept within these.
inline constexpr double lowest_hz = 10;
inline constexpr double highest_hz = 0.45 * sample_rate;

/// A Karplus-Strong string: a pluck that runs round a delay line and loses its overtones.
class PluckedString {
 public:
  PluckedString() = default;
  PluckedString(double hz, std::uint32_t seed);

  double next(double hz);

 private:
  double earlier(double samples) const;

  std::vector<float> line_;
  std::size_t head_ = 0;
  double damping_samples_ = 0;
};

/// A wave from -1 to 1, whose pitch may change with every sample.
class Oscillator {
 public:
  /// Noise repeats after `noise_samples`.
  Oscillator(Wave wave, double hz, std::uint32_t seed, std::uint32_t noise_samples);

  double next(double hz);

 private:
  Wave wave_;
  std::uint32_t seed_;
  std::uint32_t noise_samples_;
  std::uint32_t noise_index_ = 0;
  double phase_ = 0;
  PluckedString string_;
};

/// A two-pole state-variable filter, which unlike a biquad stays stable while its cut-off sweeps.
class SweptFilter {
 public:
  void tune(Filter::Kind kind, double hz, double q);
  double pass(double sample);

 private:
  Filter::Kind kind_ = Filter::Kind::none;
  double slope_ = 0;
  double damping_ = 1;
  double band_state_ = 0;
  double low_state_ = 0;
};

}  // namespace playproof
