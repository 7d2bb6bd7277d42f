#pragma once

// Decisions about time. They are told how much has passed, and never read a clock.
namespace playproof {

/// The most that a late frame makes up for, so the world keeps real time down to 10 frames a
/// second.
inline constexpr double most_catch_up_seconds = 0.1;

/// Turns frames of any length into fixed steps.
class StepClock {
 public:
  explicit StepClock(int ticks_per_second) : ticks_per_second_(ticks_per_second) {}

  /// How many steps a frame that took this long is worth. The remainder is carried over.
  int steps_due(double frame_seconds, double speed = 1);

 private:
  int ticks_per_second_;
  double owed_ticks_ = 0;
};

/// Sheds a game's effects one by one while frames run late, and now and then tries one again.
class EffectShedder {
 public:
  static constexpr int most_shed = 8;

  explicit EffectShedder(double refresh_hz) { set_refresh(refresh_hz); }

  void set_refresh(double hz);
  void note_frame(double frame_seconds);
  int shed() const { return shed_; }

 private:
  double late_seconds_ = 0;
  /// Rises with late frames and falls with timely ones, so that one hitch sheds nothing.
  double lateness_ = 0;
  double timely_seconds_ = 0;
  /// Doubles with each retry, so that the picture does not flicker between two levels.
  double retry_seconds_ = 10;
  int shed_ = 0;
};

}  // namespace playproof
