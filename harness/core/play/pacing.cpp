#include "core/play/pacing.hpp"

#include <algorithm>
#include <cmath>

namespace playproof {

int StepClock::steps_due(double frame_seconds, double speed) {
  // Keeps a frame of exactly N ticks from counting as N - 1 through rounding.
  constexpr double rounding_slack = 1e-9;
  owed_ticks_ += std::clamp(frame_seconds, 0.0, most_catch_up_seconds) * speed * ticks_per_second_;
  const double steps = std::floor(owed_ticks_ + rounding_slack);
  owed_ticks_ -= steps;
  return static_cast<int>(steps);
}

void EffectShedder::set_refresh(double hz) {
  late_seconds_ = 1.4 / std::min(hz, 60.0);
}

void EffectShedder::note_frame(double frame_seconds) {
  constexpr double patience_seconds = 0.5;
  const double counted = std::min(frame_seconds, most_catch_up_seconds);
  if (frame_seconds > late_seconds_) {
    lateness_ += counted;
  } else {
    lateness_ = std::max(0.0, lateness_ - counted);
    timely_seconds_ += counted;
  }
  if (lateness_ >= patience_seconds) {
    shed_ = std::min(shed_ + 1, most_shed);
    lateness_ = 0;
    timely_seconds_ = 0;
  } else if (shed_ > 0 && timely_seconds_ >= retry_seconds_) {
    --shed_;
    timely_seconds_ = 0;
    retry_seconds_ *= 2;
  }
}

}  // namespace playproof
