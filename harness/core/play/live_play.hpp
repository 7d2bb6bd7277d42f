#pragma once

#include "core/play/input_queue.hpp"
#include "core/play/pacing.hpp"
#include "core/session.hpp"

namespace playproof {

/// Where play goes, as a tape.
class Recording {
 public:
  Recording() = default;
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;
  virtual ~Recording() = default;

  /// Whole lines, after the steps so far.
  virtual void add_lines(std::string_view lines) = 0;
  /// Called before the step, so that the tape includes a step that never returns.
  virtual void add_step() = 0;
};

/// A game in the player's hands, stepped in real time and perhaps recorded.
class LivePlay {
 public:
  /// Lets go of whatever a tape left held. `recorder` may be null.
  LivePlay(Session& session, Window window, Recording* recorder);

  void send(const Event& event) { queue_.push(event); }
  /// Takes the steps that a frame of this length is worth, and returns the cues of each.
  std::vector<Cues> advance(double frame_seconds);
  /// Records the hash, so that a replay can tell whether it has come the same way.
  void mark_checkpoint();

  /// A broken invariant or an exception. No step is taken after one.
  const std::optional<Failure>& failure() const { return failure_; }
  /// By a failure, or because a program has quit.
  bool is_over() const;
  void go_on() { failure_.reset(); }

 private:
  void apply(const Event& event);

  Session* session_;
  Recording* recorder_;
  StepClock clock_;
  InputQueue queue_;
  std::optional<Failure> failure_;
};

}  // namespace playproof
