#pragma once

#include <optional>
#include <string>

#include "core/interpreter.hpp"
#include "platform/workers/worker.hpp"
#include "project/jobs/check.hpp"
#include "project/project.hpp"
#include "project/tape_file.hpp"

// Playing a tape in a fresh process, where nothing is left over and a crash can be reported.
namespace playproof {

struct Replay {
  /// A crash or hang is a failure too.
  std::optional<Failure> failure;
  int line = 0;
  std::optional<std::int64_t> diverged_at;
  /// For a crash or hang: the stack, and how many steps had begun.
  std::string stack;
  std::int64_t fatal_step = 0;
  /// For an exception, as from `last_throw`.
  std::vector<std::uintptr_t> thrown_from;
};
PLAYPROOF_FIELDS(Replay, failure, line, diverged_at, stack, fatal_step, thrown_from)

/// In a comment of a finding's tape, this says that the tape has never shown the finding.
inline constexpr std::string_view unconfirmed_words = "its tape alone does not show it";

/// How far a worker has got with a tape. Kept in shared memory, it outlives a crash.
struct TapeProgress {
  int line = 0;
  std::int64_t steps = 0;
  std::int64_t tick = 0;

  void begin_step(const Session& session) {
    ++steps;
    tick = session.tick() + 1;
  }
};

/// A hook for `stepping`. It counts from nothing in each worker, as one may be a second try.
std::function<void(const Session&)> counting_steps_in(TapeProgress& progress);

/// Throws the BadInput or MachineLacks that ended the worker, if one did.
Replay replay_ended_by(const Death& death, const TapeProgress& progress);

/// Throws the BadInput or MachineLacks that the tape met.
Replay replay_isolated(const Project& project, const Tape& tape, double hang_seconds,
                       TapeHooks hooks = {});

/// The same in this process, where a debugger can follow it.
Replay replay_here(const Project& project, const Tape& tape, TapeHooks hooks = {});

/// For a crash or hang: its stack and the last good snapshot. Empty for any other replay.
std::string autopsy(const Project& project, const Tape& tape, const Replay& replay);

/// For the tape of a finding: "reproduced", "fixed", "never reproduced", "diverged at tick N" or
/// "failed differently".
std::string finding_verdict(const Tape& tape, const Replay& replay);

/// Whether it fails with this signature. A replay with little patience may take a slow function
/// that a loop calls for the hang itself, so for a hang it is enough to be within the loop.
bool fails_as(const Replay& replay, std::string_view signature);

bool is_hang(std::string_view signature);

Failure failure_of(const Death& death, std::int64_t tick);

/// A failed result that says what was expected and what happened.
CheckResult failed_check(const Failure& failure);

/// The result for a worker that died. Its tape, if it left one, is written to `tape_file`.
CheckResult result_of(const Project& project, const Death& death, const fs::path& tape_file);

}  // namespace playproof
