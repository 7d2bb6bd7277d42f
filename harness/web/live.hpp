#pragma once

#include "core/interpreter.hpp"
#include "core/play/live_play.hpp"
#include "core/tape/format.hpp"
#include "web/played.hpp"

namespace playproof::web {

/// The game in the player's hands, with the tape of all that has happened in it.
class Live final : public Played, Recording {
 public:
  /// Plays on from the end of a tape. Throws BadInput.
  explicit Live(const std::string& tape);

  Session& session() { return interpreter_.session(); }
  Instance& game() override { return session().instance(); }
  View view() override;
  void send(const Event& event) override;
  std::string advance(double seconds) override;
  /// Carries out one line of a tape. Throws BadInput.
  void command(const std::string& line);
  const std::string& tape();

  void add_lines(std::string_view lines) override;

 private:
  void add_step() override { ++unwritten_steps_; }

  Interpreter interpreter_;
  std::string tape_;
  std::int64_t unwritten_steps_ = 0;
  std::optional<LivePlay> play_;
  bool touch_ = false;
};

/// As `played`.
Live& live();

}  // namespace playproof::web
