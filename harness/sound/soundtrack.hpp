#pragma once

#include <span>
#include <string>
#include <vector>

#include "playproof/game.hpp"

#include "sound/synthesiser.hpp"

namespace playproof {

inline constexpr int max_soundtrack_minutes = 60;

/// The sound of a game, made offline. It is as long as the steps that it was given, and a step's
/// cues begin where that step does.
class Soundtrack {
 public:
  /// Call it after every step. Throws BadInput past `max_soundtrack_minutes`.
  void add_step(const Instance& instance, int ticks_per_second);
  void add_step(const Cues& cues, int ticks_per_second);

  std::span<const std::int16_t> samples() const { return samples_; }
  /// The bytes of a WAV file: 16 bits, one channel, 48 kHz.
  std::string wav() const;

 private:
  Synthesiser synthesiser_;
  std::vector<std::int16_t> samples_;
  std::int64_t steps_ = 0;
};

}  // namespace playproof
