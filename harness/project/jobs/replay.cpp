#include "project/jobs/replay.hpp"

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "core/tape/format.hpp"
#include "platform/codec.hpp"
#include "platform/shared_value.hpp"
#include "platform/workers/throw_site.hpp"

namespace playproof {
namespace {

/// Enough to find a hang again that the watchdog has already seen at its full patience.
constexpr double known_hang_seconds = 0.3;

std::string snapshot_before_step(const Project& project, const Tape& tape, std::int64_t step) {
  struct Arrived {
    std::string snapshot;
  };
  const auto run = [&]() -> std::string {
    TapeHooks hooks{.stepping = [&, steps = std::int64_t{0}](const Session& session) mutable {
      if (++steps == step) {
        throw Arrived{session.snapshot()};
      }
    }};
    try {
      replay_here(project, tape, std::move(hooks));
    } catch (const Arrived& arrived) {
      return arrived.snapshot;
    }
    return "";
  };
  return run_isolated(run, project.settings().hang_seconds).answer;
}

/// The tape that a dying worker left, marked as the finding that it shows.
Tape finding_tape(const Death& death, const std::string& file) {
  const Tape left = parse_tape(death.tape, file);
  TapeSetup setup = left.setup;
  setup.finding = death.signature;
  return parse_tape(format_setup(setup) + commands_of(left.text, std::numeric_limits<int>::max()),
                    file);
}

}  // namespace

Replay replay_here(const Project& project, const Tape& tape, TapeHooks hooks) {
  Interpreter interpreter(project, folder_of(tape), std::move(hooks));
  const TapeOutcome outcome = play_tape(interpreter, tape);
  const bool threw = outcome.failure && outcome.failure->signature.starts_with("exception/");
  const std::string stack = outcome.failure ? outcome.failure->stack : "";
  return {.failure = outcome.failure,
          .line = outcome.line,
          .diverged_at = interpreter.diverged_at(),
          .stack = stack,
          .thrown_from = threw ? last_throw() : std::vector<std::uintptr_t>()};
}

Replay replay_isolated(const Project& project, const Tape& tape, double hang_seconds,
                       TapeHooks hooks) {
  const SharedValue<TapeProgress> progress;
  hooks.reached_line = [&](int line) { progress->line = line; };
  hooks.stepping = [&, theirs = hooks.stepping](const Session& session) {
    progress->begin_step(session);
    if (theirs) {
      theirs(session);
    }
  };
  const auto play = [&] {
    *progress = {};
    return replay_here(project, tape, hooks);
  };
  const auto [replay, death] = ask_worker(play, hang_seconds);
  // Looked up here, the names need not be looked up again by each later worker.
  thrower_of(replay.thrown_from);
  return death ? replay_ended_by(*death, *progress) : replay;
}

std::function<void(const Session&)> counting_steps_in(TapeProgress& progress) {
  return [&progress, own = TapeProgress()](const Session& session) mutable {
    own.begin_step(session);
    progress = own;
  };
}

Replay replay_ended_by(const Death& death, const TapeProgress& progress) {
  rethrow_refusal(death);
  return {.failure = failure_of(death, progress.tick),
          .line = progress.line,
          .stack = death.stack,
          .fatal_step = progress.steps};
}

std::string autopsy(const Project& project, const Tape& tape, const Replay& replay) {
  std::string text = replay.stack.empty() ? "" : "stack:\n" + replay.stack;
  if (replay.fatal_step > 0) {
    const std::string snapshot = snapshot_before_step(project, tape, replay.fatal_step);
    text += snapshot.empty() ? "" : fmt::format("last good snapshot:\n{}\n", snapshot);
  }
  return text;
}

std::string finding_verdict(const Tape& tape, const Replay& replay) {
  if (replay.failure) {
    return signature_covers(tape.setup.finding, replay.failure->signature) ? "reproduced"
                                                                           : "failed differently";
  }
  if (tape.text.find(unconfirmed_words) != std::string::npos) {
    return "never reproduced";
  }
  return replay.diverged_at ? fmt::format("diverged at tick {}", *replay.diverged_at) : "fixed";
}

bool fails_as(const Replay& replay, std::string_view signature) {
  if (!replay.failure || !is_hang(signature) || !is_hang(replay.failure->signature)) {
    return replay.failure && replay.failure->signature == signature;
  }
  return replay.failure->signature == signature ||
         replay.stack.find(split(signature, '/')[1]) != std::string::npos;
}

bool is_hang(std::string_view signature) {
  return signature.starts_with("hang/");
}

Failure failure_of(const Death& death, std::int64_t tick) {
  return {death.signature, "the game to keep running", "it " + death.cause, tick};
}

CheckResult failed_check(const Failure& failure) {
  // What a tape finds in place of its expectation is no fault by itself.
  const bool is_unmet =
      failure.signature.starts_with("expect/") || failure.signature.starts_with("until/");
  return {.message = is_unmet ? to_string(failure)
                              : fmt::format("{} (tick {})", failure.happened, failure.tick),
          .expected = failure.expected,
          .happened = fmt::format("at tick {}, {}", failure.tick, failure.happened),
          .facts = {.signature = failure.signature}};
}

CheckResult result_of(const Project& project, const Death& death, const fs::path& tape_file) {
  if (death.kind == Death::Kind::machine_lacks || death.kind == Death::Kind::trouble) {
    return {.status = Status::undecided,
            .message = death.cause,
            .facts = {.machine_lacks = death.cause}};
  }
  if (death.kind == Death::Kind::bad_input) {
    return {.message = death.cause, .expected = "input that can be used", .happened = death.cause};
  }
  Replay replay{.failure = failure_of(death, 0), .stack = death.stack};
  CheckResult result = failed_check(*replay.failure);
  result.message = result.happened = replay.failure->happened;
  result.details = autopsy(project, {}, replay);
  if (death.tape.empty()) {
    return result;
  }
  try {
    const Tape tape = finding_tape(death, shown(tape_file));
    write_file(tape_file, tape.text);
    result.tape = tape_file.string();
    const bool hung = death.kind == Death::Kind::hang;
    const Replay again =
        replay_isolated(project, tape, hung ? known_hang_seconds : project.settings().hang_seconds);
    if (fails_as(again, death.signature)) {
      result = failed_check(failure_of(death, again.failure->tick));
      result.tape = tape_file.string();
      result.details = autopsy(project, tape, again);
    } else if (!again.failure) {
      result.message += fmt::format("; {}", unconfirmed_words);
      write_file(tape_file, format_comment(result.message) + tape.text);
    }
  } catch (const BadInput& error) {
    result.details += fmt::format("its tape could not be used: {}\n", error.what());
  }
  return result;
}

}  // namespace playproof
