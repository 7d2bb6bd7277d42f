#pragma once

#include <cmath>
#include <complex>
#include <span>

#include "sound/soundtrack.hpp"

// Measures sound, with no help from the synthesiser's own code.
namespace playproof {

using Samples = std::span<const std::int16_t>;

inline Samples between(Samples samples, double from_seconds, double to_seconds) {
  const auto index = [&](double seconds) {
    return std::min(samples.size(), static_cast<std::size_t>(std::lround(seconds * sample_rate)));
  };
  return samples.subspan(index(from_seconds), index(to_seconds) - index(from_seconds));
}

/// As a share of full scale.
inline double peak_of(Samples samples) {
  int peak = 0;
  for (const int sample : samples) {
    peak = std::max(peak, std::abs(sample));
  }
  return peak / 32767.0;
}

/// When the silence at the beginning ends.
inline double onset_seconds(Samples samples) {
  const auto first = std::ranges::find_if(samples, [](int sample) { return sample != 0; });
  return static_cast<double>(first - samples.begin()) / sample_rate;
}

/// The amplitude of the sine of this pitch within the sound.
inline double strength_at(Samples samples, double hz) {
  const std::complex<double> turn = std::polar(1.0, tau * hz / sample_rate);
  std::complex<double> phase = 1;
  std::complex<double> sum = 0;
  for (const double sample : samples) {
    sum += phase * sample;
    phase *= turn;
  }
  return 2 * std::abs(sum) / 32767 / static_cast<double>(samples.size());
}

/// The mean strength over a band, which steadies it for noise.
inline double strength_in(Samples samples, double from_hz, double to_hz) {
  constexpr int probes = 40;
  double sum = 0;
  for (int i = 0; i < probes; ++i) {
    sum += strength_at(samples, lerp(from_hz, to_hz, (i + 0.5) / probes));
  }
  return sum / probes;
}

/// The strongest pitch from 40 Hz to 2.5 kHz, to a quarter of a percent.
inline double pitch_of(Samples samples) {
  double pitch = 0;
  double strongest = 0;
  for (int step = 0; step < 1660; ++step) {
    const double hz = 40 * std::pow(1.0025, step);
    if (const double strength = strength_at(samples, hz); strength > strongest) {
      strongest = strength;
      pitch = hz;
    }
  }
  return pitch;
}

}  // namespace playproof
