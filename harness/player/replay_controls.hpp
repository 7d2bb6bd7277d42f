#pragma once

#include "core/play/pacing.hpp"
#include "core/play/playback.hpp"

namespace playproof {

/// The keys that drive a replay, and what they have chosen.
class ReplayControls {
 public:
  enum class Overlay : std::uint8_t { bar, state, none };
  enum class Wish : std::uint8_t { watch, take_over, quit };

  ReplayControls(Playback& replay, bool paused);

  void send(const Event& event);
  /// Takes the steps that a frame of this length is worth, and returns the cues of each.
  std::vector<Cues> advance(double frame_seconds);

  bool paused() const { return paused_ || replay_->at_end(); }
  double speed() const { return speed_; }
  Overlay overlay() const { return overlay_; }
  /// Which screenful of the state is shown; it wraps round, both ways.
  int page() const { return page_; }
  Wish wish() const { return wish_; }

 private:
  void press(Key key);
  void move_by(int strides);

  Playback* replay_;
  StepClock clock_;
  bool paused_;
  Keys held_;
  double speed_ = 1;
  Overlay overlay_ = Overlay::bar;
  int page_ = 0;
  Wish wish_ = Wish::watch;
};

}  // namespace playproof
