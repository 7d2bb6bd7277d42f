#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "core/heartbeat.hpp"
#include "platform/codec.hpp"
#include "platform/processors.hpp"
#include "platform/trouble.hpp"

// Game code runs in worker processes, so that its crashes and endless loops can be reported.
namespace playproof {

/// Tells the watchdog that this worker is getting on. Session beats on every step; any other loop
/// that may run for seconds must call `heartbeat()` too.
extern Heartbeat heartbeat;

/// While this lives, the watchdog looks away: for waiting on a person or on another process.
class WatchdogPause {
 public:
  WatchdogPause();
  WatchdogPause(const WatchdogPause&) = delete;
  WatchdogPause& operator=(const WatchdogPause&) = delete;
  ~WatchdogPause();
};

/// While this lives, a worker that crashes, hangs or throws calls `tape` as its last act. It
/// returns the text of a tape that ends with the step in progress. The innermost one counts.
class CrashTape {
 public:
  explicit CrashTape(std::function<std::string()> tape);
  CrashTape(const CrashTape&) = delete;
  CrashTape& operator=(const CrashTape&) = delete;
  ~CrashTape();

  /// From the innermost one; empty if there is none.
  static std::string current();

 private:
  std::function<std::string()> tape_;
  CrashTape* outer_;
  int exceptions_at_start_;
};

/// How a worker came to its end, when it gave no answer.
struct Death {
  /// `trouble` is as for MachineTrouble. Only those who set `gives_trouble` ever see it.
  enum class Kind : std::uint8_t {
    crash,
    hang,
    exception,
    exit,
    bad_input,
    machine_lacks,
    trouble
  };

  Kind kind = Kind::crash;
  /// Such as "crashed with SIGSEGV (Segmentation fault)"; for bad_input, the error's message.
  std::string cause;
  /// Symbolised, innermost first, one frame a line.
  std::string stack;
  /// What makes two deaths the same one, such as "crash/SIGSEGV/candle::step".
  std::string signature;
  /// From CrashTape.
  std::string tape;
  /// As in MachineTrouble.
  bool was_retried = false;
  /// It hung by sleeping, which takes ten times as long to tell.
  bool slept = false;
};

struct Task {
  /// Runs in a forked worker, and returns its answer.
  std::function<std::string()> run;
  /// Tasks with the same group may follow one another in one worker, to share what is costly to
  /// set up, such as a GL context. With no group, a task has a fresh process to itself.
  std::string group;
  /// Running it again does the same, and no harm. If it dies with no last word, as when a game
  /// blocks signals or calls `_exit`, it is run again up to its last heartbeat, for its CrashTape.
  bool repeatable = false;
};

struct TaskOutcome {
  std::string answer;
  std::optional<Death> death;
  double seconds = 0;
  /// Whether no other task came before it in its worker.
  bool was_first = true;
};

/// What becomes of a task whose worker is killed from outside, cannot start, or throws
/// MachineTrouble. `never` is for one that cannot begin again, as when it has consumed a pipe.
enum class Retry : std::uint8_t { once, never };

struct WorkerOptions {
  int workers = 1;
  /// Processor time without a heartbeat after which a worker is hung. One that sleeps instead gets
  /// ten times as long.
  double hang_seconds = 5;
  Retry retry = Retry::once;
  /// Trouble that stays is given to `done` as a Death, and the other tasks go on.
  bool gives_trouble = false;
};

/// Runs tasks in order of index, and calls `done(index, outcome)` as each ends. The calling process
/// must have no GL context: a child forked from one hangs when it draws. Throws MachineTrouble
/// for trouble that stays, so that no caller can take it for a game's death.
void run_tasks(std::span<const Task> tasks, const WorkerOptions& options,
               const std::function<void(std::size_t, TaskOutcome)>& done);

/// The `hang_seconds` of the worker that this is, for a process that it watches in turn.
double worker_patience();

/// Runs one task in a fresh process. Workers may call this too. Throws MachineTrouble.
TaskOutcome run_isolated(std::function<std::string()> run, double hang_seconds,
                         Retry retry = Retry::once);

template <class Value>
struct WorkerReply {
  /// As if made from `{}` when the worker died.
  Value answer{};
  std::optional<Death> death;
};

/// The same for work that returns anything which the codec takes.
template <class Work>
auto ask_worker(Work work, double hang_seconds, Retry retry = Retry::once) {
  TaskOutcome outcome = run_isolated([&] { return encode(work()); }, hang_seconds, retry);
  WorkerReply<decltype(work())> reply{.death = std::move(outcome.death)};
  if (!reply.death) {
    decode_into(outcome.answer, reply.answer);
  }
  return reply;
}

/// Throws again the BadInput, MachineLacks or MachineTrouble that ended a worker, if one did.
void rethrow_refusal(const Death& death);

}  // namespace playproof
