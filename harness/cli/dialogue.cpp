#include "cli/dialogue.hpp"

#include <csignal>

#include <fmt/core.h>

#include "core/tape/format.hpp"
#include "core/tape/parse.hpp"
#include "image/image.hpp"
#include "layers/oracles/verdicts.hpp"
#include "platform/json.hpp"
#include "platform/log.hpp"
#include "project/programs/programs.hpp"
#include "render/offscreen.hpp"

namespace playproof {
namespace {

/// Ends a run at its --stop-at tick.
struct Stopped {};

/// Whether a crash's tape needs this line. The set-up is written from the session.
bool changes_state(const Command& command) {
  return !std::holds_alternative<command::Setup>(command) &&
         !std::holds_alternative<command::Expect>(command) &&
         !std::holds_alternative<command::Snapshot>(command) &&
         !std::holds_alternative<command::Shot>(command);
}

std::optional<Failure> judged_again(const Project& project, const Tape& tape) {
  const Rehearing rehearing = rehear(project, tape);
  if (!rehearing.obstacle.empty()) {
    throw BadInput(fmt::format("{} cannot be judged: {}", tape.setup.finding, rehearing.obstacle));
  }
  return rehearing.failure;
}

bool is_debugged() {
  return read_file("/proc/self/status").find("TracerPid:\t0\n") == std::string::npos;
}

std::string with_stage_name(std::string name, const std::string& stage) {
  constexpr std::string_view placeholder = "{stage}";
  const std::string safe = safe_file_name(stage);
  for (std::size_t at = 0; (at = name.find(placeholder, at)) != std::string::npos;
       at += safe.size()) {
    name.replace(at, placeholder.size(), safe);
  }
  return name;
}

Json reply_json(bool ok, int line, std::int64_t tick) {
  return {{"ok", ok}, {"line", line}, {"tick", tick}};
}

}  // namespace

std::string error_reply_json(int line, std::int64_t tick, std::string_view message) {
  Json reply = reply_json(false, line, tick);
  reply["error"] = message;
  return json_text(reply);
}

void report_trouble(const DialogueOptions& options, int line, std::int64_t tick,
                    const std::string& message) {
  log_error(fmt::format("{}: {}", to_string(Place{options.source, line}), message));
  if (options.json) {
    print_result(error_reply_json(line, tick, message));
  }
}

Dialogue::Dialogue(const Project& project, DialogueOptions options, TapeProgress& progress)
    : project_(&project),
      options_(std::move(options)),
      progress_(&progress),
      interpreter_(project, options_.folder, hooks()) {}

TapeHooks Dialogue::hooks() {
  TapeHooks hooks{.shot = std::bind_front(&Dialogue::take_shot, this)};
  hooks.snapshot = [this](const std::string& json) {
    if (options_.json) {
      reply_snapshot_ = json;
    } else {
      print_result(json);
    }
  };
  hooks.stepping = [this](const Session& session) {
    pause_if_due(session);
    progress_->begin_step(session);
  };
  if (!options_.wav_file.empty()) {
    hooks.stepped = [this](const Session& session) {
      refuse_program(session.game(), "--wav", "its sound is heard only in `play`");
      soundtrack_.add_step(session.instance(), session.game().ticks_per_second);
    };
  }
  return hooks;
}

void Dialogue::take_shot(const std::string& name, const Session& session, const View& view) {
  // The layout runs the game's own drawing code under the watchdog; pixels may take far longer.
  layout_of(session.instance(), view);
  const WatchdogPause rendering;
  const fs::path file = options_.out / (with_stage_name(name, session.stage_name()) + ".png");
  write_png(picture_of(session.instance(), view).image, file);
  reply_file_ = shown(file);
  log_info("wrote " + shown(file));
}

void Dialogue::pause_if_due(const Session& session) {
  if (session.tick() != options_.stop_at) {
    return;
  }
  options_.stop_at.reset();
  print_result(options_.json ? json_text_with(reply_json(true, progress_->line, session.tick()),
                                              "snapshot", session.snapshot())
                             : session.snapshot());
  if (!is_debugged()) {
    throw Stopped{};
  }
  std::raise(SIGTRAP);
}

ExitStatus Dialogue::answer(int line, const std::function<std::optional<Failure>()>& act) {
  progress_->line = line;
  progress_->tick = interpreter_.tick();
  reply_snapshot_.clear();
  reply_file_.clear();
  try {
    const std::optional<Failure> failure = act();
    if (!failure) {
      return ExitStatus::held;
    }
    last_failure_ = failure;
    report_trouble(options_, line, interpreter_.tick(), to_string(*failure));
    if (!failure->stack.empty()) {
      log_error(failure->stack);
    }
    return ExitStatus::failed;
  } catch (const BadInput& error) {
    report_trouble(options_, line, interpreter_.tick(), error.what());
    return ExitStatus::bad_input;
  } catch (const MachineLacks& error) {
    report_trouble(options_, line, interpreter_.tick(), error.what());
    return ExitStatus::machine_lacks;
  }
}

ExitStatus Dialogue::play_file(const Tape& tape) {
  const CrashTape crash_tape(
      [&] { return format_setup(interpreter_.setup()) + commands_of(tape.text, progress_->line); });
  ExitStatus status = ExitStatus::held;
  try {
    for_each_command(tape, [&](const Command& command, int line) {
      status = answer(line, [&] { return interpreter_.execute(command); });
      acknowledge(status);
      return status == ExitStatus::held;
    });
    if (status == ExitStatus::held) {
      status = answer(std::max(progress_->line, 1), [&] { return interpreter_.finish(); });
    }
    if (status == ExitStatus::held && !options_.stop_at) {
      status = answer(std::max(progress_->line, 1), [&] { return judged_again(*project_, tape); });
    }
    if (status == ExitStatus::held && options_.stop_at) {
      pause_if_due(interpreter_.session());
    }
  } catch (const Stopped&) {
    return write_sound(status);
  }
  if (options_.stop_at && status == ExitStatus::held) {
    log_warning(fmt::format("the tape ended at tick {}, before --stop-at", interpreter_.tick()));
  }
  if (status <= ExitStatus::failed) {
    log_replay_verdict(tape, {.failure = last_failure_, .diverged_at = interpreter_.diverged_at()},
                       options_);
  }
  return write_sound(status);
}

ExitStatus Dialogue::answer_line(const std::string& text, int line, Transcript& transcript) {
  std::optional<Command> command;
  std::optional<std::size_t> size_before;
  const ExitStatus status = answer(line, [&]() -> std::optional<Failure> {
    command = parse_line(text);
    if (command && !std::holds_alternative<command::Setup>(*command)) {
      size_before =
          transcript.add(interpreter_.setup(), changes_state(*command) ? text + "\n" : "");
    }
    return command ? interpreter_.execute(*command) : std::nullopt;
  });
  if (status > ExitStatus::failed && size_before) {
    transcript.cut_back(*size_before);
  } else if (size_before && !leaves_setup_open(*command)) {
    transcript.settle(interpreter_.setup());
  }
  if (interpreter_.stale_checkpoints() > stale_checkpoints_told_) {
    log_warning(fmt::format("{}: diverged at tick {}: the checkpoint no longer matches",
                            to_string(Place{options_.source, line}), interpreter_.tick()));
  }
  if (command) {
    acknowledge(status);
  }
  return status;
}

ExitStatus Dialogue::serve_pipe(Transcript& transcript) {
  ExitStatus worst = ExitStatus::held;
  try {
    int line = 0;
    PipedLines lines;
    while (const std::optional<std::string> text = lines.next()) {
      worst = std::max(worst, answer_line(*text, ++line, transcript));
    }
  } catch (const Stopped&) {
    log_detail("stopped at --stop-at");
  }
  return write_sound(worst);
}

void Dialogue::acknowledge(ExitStatus status) {
  const int stale = interpreter_.stale_checkpoints();
  const bool diverged = std::exchange(stale_checkpoints_told_, stale) != stale;
  if (options_.json && status == ExitStatus::held) {
    Json reply = reply_json(true, progress_->line, interpreter_.tick());
    if (diverged) {
      reply["diverged"] = true;
    }
    if (!reply_file_.empty()) {
      reply["file"] = reply_file_;
    }
    print_result(reply_snapshot_.empty() ? json_text(reply)
                                         : json_text_with(reply, "snapshot", reply_snapshot_));
  }
}

ExitStatus Dialogue::write_sound(ExitStatus status) const {
  if (!options_.wav_file.empty() &&
      (status <= ExitStatus::failed || !soundtrack_.samples().empty())) {
    write_file(options_.wav_file, soundtrack_.wav());
  }
  return status;
}

void log_replay_verdict(const Tape& tape, const Replay& replay, const DialogueOptions& options) {
  if (!tape.setup.finding.empty()) {
    const std::string verdict = finding_verdict(tape, replay);
    (options.json ? log_error
                  : print_result)(fmt::format("finding {}: {}", tape.setup.finding, verdict));
  } else if (replay.diverged_at) {
    log_warning(
        fmt::format("diverged at tick {}: a checkpoint no longer matches", *replay.diverged_at));
  }
}

}  // namespace playproof
