#include "sound/source.hpp"

#include <bit>
#include <cmath>
#include <numeric>

#include "playproof/math.hpp"
#include "playproof/rng.hpp"

namespace playproof {
namespace {

/// White noise that can be read at any index, and so can repeat without being stored.
double noise_at(std::uint32_t seed, std::uint32_t index) {
  constexpr std::uint32_t golden_ratio_bits = 0x9E3779B9U;
  return Rng{seed + index * golden_ratio_bits}.between(-1, 1);
}

/// What to add near a jump of a wave so that it does not alias (PolyBLEP).
double rounded_jump(double phase, double step) {
  if (phase < step) {
    const double past = phase / step;
    return 2 * past - past * past - 1;
  }
  if (phase > 1 - step) {
    const double before = (phase - 1) / step;
    return 2 * before + before * before + 1;
  }
  return 0;
}

double wrapped(double phase) {
  return phase - std::floor(phase);
}

/// One period of the force on the bridge after a pluck: a narrow pulse, rough from the finger.
std::vector<double> pluck_shape(std::size_t period, std::uint32_t seed) {
  constexpr double plucked_at = 0.23;
  std::vector<double> shape(period);
  double roughness = 0;
  for (std::size_t i = 0; i < period; ++i) {
    const double along = static_cast<double>(i) / static_cast<double>(period);
    const double bend = along < plucked_at ? along / plucked_at : (1 - along) / (1 - plucked_at);
    roughness = lerp(roughness, noise_at(seed, static_cast<std::uint32_t>(i)), 0.4);
    shape[i] = bend + (along < plucked_at ? 0.5 : 0) + 0.2 * roughness;
  }
  const double mean = std::reduce(shape.begin(), shape.end()) / static_cast<double>(period);
  for (double& sample : shape) {
    sample = std::clamp(sample - mean, -1.0, 1.0);
  }
  return shape;
}

}  // namespace

PluckedString::PluckedString(double hz, std::uint32_t seed)
    : line_(std::bit_ceil(static_cast<std::size_t>(sample_rate / lowest_hz * 1.5))),
      // So scaled, overtones die as fast in seconds on a low string as on a high one.
      damping_samples_(std::sqrt(sample_rate / hz) / 7) {
  const auto period = static_cast<std::size_t>(std::lround(sample_rate / hz));
  const std::vector<double> shape = pluck_shape(period, seed);
  for (std::size_t i = 0; i < line_.size(); ++i) {
    line_[i] = static_cast<float>(shape[i % period]);
  }
}

double PluckedString::earlier(double samples) const {
  const auto whole = static_cast<std::size_t>(samples);
  const std::size_t mask = line_.size() - 1;
  return lerp(line_[(head_ - whole) & mask], line_[(head_ - whole - 1) & mask],
              samples - static_cast<double>(whole));
}

double PluckedString::next(double hz) {
  const double period = sample_rate / hz;
  const double spread = std::min(damping_samples_, period - 1);
  // The taps lie evenly about one period, so the damping does not flatten the pitch.
  const double sample =
      0.5 * earlier(period) + 0.25 * (earlier(period - spread) + earlier(period + spread));
  line_[head_] = static_cast<float>(sample);
  head_ = (head_ + 1) & (line_.size() - 1);
  return sample;
}

Oscillator::Oscillator(Wave wave, double hz, std::uint32_t seed, std::uint32_t noise_samples)
    : wave_(wave), seed_(seed), noise_samples_(std::max(noise_samples, 1U)) {
  if (wave == Wave::plucked_string) {
    string_ = PluckedString(hz, seed);
  }
}

double Oscillator::next(double hz) {
  const double step = hz / sample_rate;
  const double phase = phase_;
  phase_ = wrapped(phase + step);
  switch (wave_) {
    case Wave::sine:
      return sin(tau * phase);
    case Wave::triangle:
      return 1 - 4 * std::fabs(wrapped(phase + 0.25) - 0.5);
    case Wave::square:
      return (phase < 0.5 ? 1 : -1) + rounded_jump(phase, step) -
             rounded_jump(wrapped(phase + 0.5), step);
    case Wave::sawtooth:
      return 2 * phase - 1 - rounded_jump(phase, step);
    case Wave::noise:
      return noise_at(seed_, noise_index_++ % noise_samples_);
    case Wave::plucked_string:
      return string_.next(hz);
  }
  return 0;
}

void SweptFilter::tune(Filter::Kind kind, double hz, double q) {
  kind_ = kind;
  if (kind != Filter::Kind::none) {
    const double angle = pi * hz / sample_rate;
    slope_ = sin(angle) / cos(angle);
    damping_ = 1 / q;
  }
}

double SweptFilter::pass(double sample) {
  if (kind_ == Filter::Kind::none) {
    return sample;
  }
  const double high = (sample - (damping_ + slope_) * band_state_ - low_state_) /
                      (1 + slope_ * (slope_ + damping_));
  const double band = slope_ * high + band_state_;
  const double low = slope_ * band + low_state_;
  band_state_ = slope_ * high + band;
  low_state_ = slope_ * band + low;
  if (kind_ == Filter::Kind::band_pass) {
    return band * damping_;
  }
  return kind_ == Filter::Kind::low_pass ? low : high;
}

}  // namespace playproof
