#pragma once

#include <optional>
#include <string>

#include "cli/pipe.hpp"
#include "cli/subcommand.hpp"
#include "core/interpreter.hpp"
#include "project/jobs/replay.hpp"
#include "sound/soundtrack.hpp"

namespace playproof {

struct DialogueOptions {
  /// The tape's file, or "stdin", for messages.
  std::string source;
  /// What stage files are relative to.
  fs::path folder;
  fs::path out;
  std::string wav_file;
  bool json = false;
  std::optional<std::int64_t> stop_at;
};

/// The line of JSON that answers a command which went wrong.
std::string error_reply_json(int line, std::int64_t tick, std::string_view message);

/// Reports a failure or bad input at a line: on stderr, and with --json in a reply too.
void report_trouble(const DialogueOptions& options, int line, std::int64_t tick,
                    const std::string& message);

/// Says whether a finding was reproduced, fixed or has diverged; for another tape, only the last.
void log_replay_verdict(const Tape& tape, const Replay& replay, const DialogueOptions& options);

/// Carries out the commands of `run`, and answers each one as it ends.
class Dialogue {
 public:
  /// `progress` is kept up to date, for a parent to read if the game crashes.
  Dialogue(const Project& project, DialogueOptions options, TapeProgress& progress);

  /// Stops at the first failure.
  ExitStatus play_file(const Tape& tape);
  /// Reads stdin to its end, whatever fails, and gives the worst status.
  ExitStatus serve_pipe(Transcript& transcript);

 private:
  TapeHooks hooks();
  ExitStatus answer(int line, const std::function<std::optional<Failure>()>& act);
  ExitStatus answer_line(const std::string& text, int line, Transcript& transcript);
  void acknowledge(ExitStatus status);
  ExitStatus write_sound(ExitStatus status) const;
  void take_shot(const std::string& name, const Session& session, const View& view);
  void pause_if_due(const Session& session);

  const Project* project_;
  DialogueOptions options_;
  TapeProgress* progress_;
  Interpreter interpreter_;
  Soundtrack soundtrack_;
  /// What the command in progress adds to its reply: a snapshot, or the file of a shot.
  std::string reply_snapshot_;
  std::string reply_file_;
  std::optional<Failure> last_failure_;
  int stale_checkpoints_told_ = 0;
};

}  // namespace playproof
