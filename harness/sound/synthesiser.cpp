#include "sound/synthesiser.hpp"

#include <cmath>
#include <limits>

#include "playproof/math.hpp"

namespace playproof {
namespace {

/// Past this many at once, the oldest voice gives way.
constexpr std::size_t most_voices = 96;
/// The master gain crosses its range in this time, so that muting does not click.
constexpr double gain_glide_seconds = 0.004;
constexpr double limiter_recovery_seconds = 0.25;

}  // namespace

void Synthesiser::hear(const Cues& cues, double after_seconds) {
  wanted_gain_ = cues.master_gain > 0 ? std::min(cues.master_gain, 100.0) : 0;
  if (voices_.empty() && loops_.empty()) {
    gain_ = wanted_gain_;
  }
  for (const Cues::Cue& cue : cues.started) {
    if (voices_.size() == most_voices) {
      voices_.pop_front();
    }
    Voice voice = cue.voice;
    voice.delay_seconds += after_seconds;
    voices_.emplace_back(voice, SoundingVoice::Length::once, ++voices_started_);
  }
  for (auto& [name, loop] : loops_) {
    if (std::ranges::find(cues.loops, name, &Cues::Cue::name) == cues.loops.end()) {
      loop.release();
    }
  }
  for (const Cues::Cue& cue : cues.loops) {
    if (const auto found = loops_.find(cue.name); found != loops_.end()) {
      found->second.follow(cue.voice);
    } else {
      loops_.try_emplace(std::string(cue.name), cue.voice, SoundingVoice::Length::endless,
                         ++voices_started_);
    }
  }
}

void Synthesiser::rest() {
  for (auto& named : loops_) {
    named.second.release();
  }
}

/// Turns down at once for a peak and recovers slowly, so that a loud mix keeps its wave's shape.
double Synthesiser::limited(double sample) {
  constexpr double kept = 1 - 1 / (limiter_recovery_seconds * sample_rate);
  recent_peak_ = std::max({recent_peak_ * kept, std::fabs(sample), loudest_sample});
  return sample * (loudest_sample / recent_peak_);
}

void Synthesiser::render(std::span<std::int16_t> samples) {
  mix_.assign(samples.size(), 0);
  for (SoundingVoice& voice : voices_) {
    voice.add_to(mix_);
  }
  for (auto& named : loops_) {
    named.second.add_to(mix_);
  }
  std::erase_if(voices_, [](const SoundingVoice& voice) { return voice.finished(); });
  std::erase_if(loops_, [](const auto& named) { return named.second.finished(); });

  constexpr double full_scale = std::numeric_limits<std::int16_t>::max();
  for (std::size_t i = 0; i < samples.size(); ++i) {
    gain_ =
        approach(gain_, wanted_gain_, std::max(gain_, 1.0) / (gain_glide_seconds * sample_rate));
    samples[i] = static_cast<std::int16_t>(limited(mix_[i] * gain_) * full_scale);
  }
}

}  // namespace playproof
