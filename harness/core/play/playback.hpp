#pragma once

#include <deque>

#include "core/interpreter.hpp"

namespace playproof {

/// Plays a tape one step at a time, in either direction. Its position counts steps, which unlike
/// ticks do not begin again at `start` or `load`. Any call may throw BadInput for a line.
class Playback {
 public:
  Playback(const Library& library, Tape tape);

  /// False, with no step taken, at the tape's end or after its failure.
  bool step(Cues* cues = nullptr);
  /// Goes as near to this position as the tape allows.
  void seek(std::int64_t position);
  /// Gives the session over to be played on from here, and returns the tape that leads here.
  /// The replay cannot be moved afterwards.
  std::string hand_over();

  Session& session() { return interpreter_->session(); }
  std::int64_t position() const { return position_; }
  const View& view() const { return moment().view; }
  int line() const { return moment().line; }
  bool at_end() const { return ended_ && position_ == furthest_; }
  /// What ended the tape early, once the replay has come to it.
  const TapeOutcome& outcome() const { return outcome_; }
  std::optional<std::int64_t> diverged_at() const { return interpreter_->diverged_at(); }

 private:
  struct Moment {
    Session::Bookmark bookmark;
    View view;
    int line = 0;
  };

  enum class Halt : std::uint8_t { before_input, before_step };

  const Moment& moment() const { return recent_[recent_.size() - 1 - (furthest_ - position_)]; }
  Moment present_moment();
  void restart();
  bool step_further(Cues* cues);
  void run_instant_commands(Halt halt);
  bool read_command();
  bool needs_step();
  void finish_command();
  void execute(const Command& command);

  const Library* library_;
  Tape tape_;
  std::unique_ptr<Interpreter> interpreter_;
  TapeOutcome outcome_;
  bool ended_ = false;

  std::string_view unread_;
  std::string_view line_text_;
  int line_ = 0;
  /// The command under way, and the steps that it has taken.
  std::optional<Command> command_;
  std::int64_t command_steps_ = 0;
  /// The lines that have been carried out, but for the set-up.
  std::string played_;

  /// The moments up to `furthest_`. Stepping back among them needs no replay from the beginning.
  std::deque<Moment> recent_;
  std::int64_t furthest_ = 0;
  std::int64_t position_ = 0;
};

}  // namespace playproof
