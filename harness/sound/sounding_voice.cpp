#include "sound/sounding_voice.hpp"

#include <cmath>

#include "playproof/math.hpp"

namespace playproof {
namespace {

/// Sweeps and vibrato move this often, which is too fast to hear as steps.
constexpr int retune_samples = 16;
/// A voice that stopped dead would click.
constexpr double release_seconds = 0.003;
/// An exponential decay falls by 60 dB.
constexpr double decayed_level = 0.001;
constexpr double longest_seconds = 3600;

double within(double value, double lowest, double highest) {
  return std::isnan(value) ? lowest : std::clamp(value, lowest, highest);
}

Voice playable(Voice voice) {
  const auto audible = [](double hz) { return within(hz, lowest_hz, highest_hz); };
  voice.hz = audible(voice.hz);
  voice.end_hz = voice.end_hz > 0 ? audible(voice.end_hz) : voice.hz;
  voice.filter.hz = audible(voice.filter.hz);
  voice.filter.end_hz = voice.filter.end_hz > 0 ? audible(voice.filter.end_hz) : voice.filter.hz;
  voice.filter.q = within(voice.filter.q, 0.05, 100);
  voice.seconds = within(voice.seconds, 1.0 / sample_rate, longest_seconds);
  voice.gain = within(voice.gain, 0, 100);
  voice.delay_seconds = within(voice.delay_seconds, 0, longest_seconds);
  voice.attack_seconds = within(voice.attack_seconds, 1.0 / sample_rate, longest_seconds);
  voice.vibrato_depth = within(voice.vibrato_depth, 0, 0.9);
  voice.vibrato_hz = within(voice.vibrato_hz, 0, 200);
  return voice;
}

/// Sweeps are even in pitch, not in hertz.
double swept(double from_hz, double to_hz, double share) {
  return from_hz == to_hz ? from_hz : from_hz * pow(to_hz / from_hz, share);
}

}  // namespace

SoundingVoice::SoundingVoice(const Voice& voice, Length length, std::uint32_t seed)
    : voice_(playable(voice)),
      length_(length),
      oscillator_(voice_.wave, voice_.hz, seed,
                  static_cast<std::uint32_t>(voice_.seconds * sample_rate)),
      age_(-std::lround(voice_.delay_seconds * sample_rate)),
      level_(length == Length::once ? 1 : 0) {
  if (length == Length::once) {
    level_step_ = pow(decayed_level, 1 / (voice_.seconds * sample_rate));
  } else {
    glide_to(voice_.gain);
  }
}

void SoundingVoice::follow(const Voice& voice) {
  voice_ = playable(voice);
  released_ = false;
  glide_to(voice_.gain);
}

void SoundingVoice::release() {
  released_ = true;
  glide_to(0);
}

void SoundingVoice::glide_to(double gain) {
  if (gain != wanted_level_) {
    wanted_level_ = gain;
    level_step_ = std::fabs(gain - level_) / (voice_.attack_seconds * sample_rate);
  }
}

bool SoundingVoice::finished() const {
  if (length_ == Length::endless) {
    return released_ && level_ == 0;
  }
  return static_cast<double>(age_) >= voice_.seconds * sample_rate;
}

void SoundingVoice::retune() {
  const double seconds = static_cast<double>(age_) / sample_rate;
  const double share = length_ == Length::once ? seconds / voice_.seconds : 0;
  const double bend = 1 + voice_.vibrato_depth * sin(tau * voice_.vibrato_hz * seconds);
  hz_ = std::clamp(swept(voice_.hz, voice_.end_hz, share) * bend, lowest_hz, highest_hz);
  filter_.tune(voice_.filter.kind, swept(voice_.filter.hz, voice_.filter.end_hz, share),
               voice_.filter.q);
}

double SoundingVoice::next_level() {
  if (length_ == Length::endless) {
    level_ = approach(level_, wanted_level_, level_step_);
    return level_;
  }
  const double seconds = static_cast<double>(age_) / sample_rate;
  const double left = voice_.seconds - seconds;
  const double attack = std::min(voice_.attack_seconds, voice_.seconds / 2);
  const double level = voice_.gain * std::min({1.0, seconds / attack, left / release_seconds});
  if (voice_.decay == Decay::exponential) {
    level_ *= seconds < attack ? 1 : level_step_;
    return level * level_;
  }
  return voice_.decay == Decay::linear ? level * clamp01(left / (voice_.seconds - attack)) : level;
}

void SoundingVoice::add_to(std::span<double> mix) {
  for (double& sample : mix) {
    if (finished()) {
      return;
    }
    if (age_ >= 0) {
      if (age_ % retune_samples == 0) {
        retune();
      }
      sample += filter_.pass(oscillator_.next(hz_)) * next_level();
    }
    ++age_;
  }
}

}  // namespace playproof
