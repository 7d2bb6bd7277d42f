#pragma once

#include "core/session.hpp"
#include "player/input_queue.hpp"
#include "player/pacing.hpp"
#include "player/recorder.hpp"

namespace playproof {

/// A game in the player's hands, stepped in real time and perhaps recorded.
class LivePlay {
 public:
  /// Lets go of whatever a tape left held. `recorder` may be null.
  LivePlay(Session& session, Window window, Recorder* recorder);

  void send(const Event& event) { queue_.push(event); }
  /// Takes the steps that a frame of this length is worth, and returns the cues of each.
  std::vector<Cues> advance(double frame_seconds);
  /// Records the hash, so that a replay can tell whether it has come the same way.
  void mark_checkpoint();

  /// A broken invariant or an exception. No step is taken after one.
  const std::optional<Failure>& failure() const { return failure_; }

 private:
  void apply(const Event& event);

  Session* session_;
  Recorder* recorder_;
  StepClock clock_;
  InputQueue queue_;
  std::optional<Failure> failure_;
};

}  // namespace playproof
