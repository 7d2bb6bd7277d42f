#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "playproof/touch.hpp"

#include "core/audit.hpp"
#include "core/session.hpp"
#include "core/tape/tape.hpp"

namespace playproof {

/// What the caller of an Interpreter wants to hear of. Each may be left empty.
struct TapeHooks {
  std::function<void(const std::string& name, const Session&, const View&)> shot;
  std::function<void(const std::string& json)> snapshot;
  /// Before and after every step.
  std::function<void(const Session&)> stepping;
  std::function<void(const Session&)> stepped;
  /// From `play_commands`, before each command.
  std::function<void(int line)> reached_line;
};

/// Carries out a tape's commands, one at a time.
class Interpreter {
 public:
  /// Stage files are relative to `folder`.
  Interpreter(const Library& library, std::string folder, TapeHooks hooks = {});

  /// Throws BadInput for a command that does not fit the game, and is then ready for the next.
  std::optional<Failure> execute(const Command& command);

  /// Call it after the last command. The tape of a finding is audited for determinism here.
  std::optional<Failure> finish();

  /// Opens the game, if no command has needed it yet.
  Session& session();
  std::int64_t tick() const { return session_ ? session_->tick() : 0; }
  const View& view() const { return view_; }
  const Library& library() const { return *library_; }
  const TapeHooks& hooks() const { return hooks_; }
  /// The set-up so far; once the game is open, as the session has completed it.
  const TapeSetup& setup() const { return session_ ? session_->setup() : setup_; }

  /// The input since the last `start`, or since launch. With `started`, it replays the tape so far,
  /// unless the tape has used `set` or `cheat`.
  const Route& route() const { return route_; }
  bool started() const { return started_; }
  /// The first tick at which a `checkpoint` did not match.
  std::optional<std::int64_t> diverged_at() const { return diverged_at_; }
  /// How many did not.
  int stale_checkpoints() const { return stale_checkpoints_; }

 private:
  struct Visitor;
  struct Bookmark {
    Session::Bookmark moment;
    /// The last of its stretches, and the length of its route.
    std::size_t stretch = 0;
    std::int64_t ticks = 0;
    bool started = false;
  };
  /// The events between one bookmark and the next, which later bookmarks share.
  struct Stretch {
    std::size_t before = 0;
    /// How many stretches and how many events come before it on its route.
    std::size_t depth = 0;
    std::size_t first_event = 0;
    std::vector<TimedEvent> events;
  };

  void begin_route();
  /// Returns the last stretch of the route.
  std::size_t keep_route();
  void return_to_route(const Bookmark& bookmark);

  void set_up(const command::Setup& line);
  void send(const Event& event);
  std::optional<Failure> step();
  std::optional<Failure> wait(std::int64_t ticks);
  /// Ends the audited stretch, and makes a change that input could not.
  std::optional<Failure> jump(Audit::Origin origin, const std::function<void()>& change);

  const Library* library_;
  std::string folder_;
  TapeHooks hooks_;
  TapeSetup setup_;
  std::unique_ptr<Session> session_;
  View view_;
  Route route_;
  bool started_ = false;
  bool past_setup_ = false;
  std::int64_t steps_taken_ = 0;
  std::optional<Audit> audit_;
  std::optional<std::int64_t> diverged_at_;
  int stale_checkpoints_ = 0;
  std::map<std::string, Bookmark> bookmarks_;
  /// The first is empty, and begins every route.
  std::vector<Stretch> stretches_{1};
  /// Those that `route_` begins with, in order.
  std::vector<std::size_t> kept_{0};
};

/// How playing a whole tape ended.
struct TapeOutcome {
  std::optional<Failure> failure;
  /// The line of the failure.
  int line = 0;
};

/// Plays a tape up to its first failure, and keeps `outcome.line` at the command in progress.
/// Throws BadInput with the file and line.
void play_commands(Interpreter& interpreter, const Tape& tape, TapeOutcome& outcome);

}  // namespace playproof
