#include <fmt/core.h>

#include "playproof/words.hpp"

#include "cli/commands.hpp"
#include "cli/dialogue.hpp"
#include "core/fit.hpp"
#include "platform/log.hpp"
#include "platform/shared_value.hpp"
#include "project/own_files.hpp"
#include "project/tape_file.hpp"

namespace playproof {
namespace {

struct RunFlags {
  std::string tape;
  std::string out;
  std::string wav;
  bool in_process = false;
  std::optional<std::int64_t> stop_at;
};

/// The line in a message that begins "FILE:LINE:"; 0 if it is about the file as a whole.
int line_named_in(std::string_view message, std::string_view file) {
  const std::string_view rest = message.substr(std::min(file.size() + 1, message.size()));
  return static_cast<int>(to_integer(rest.substr(0, rest.find(':'))).value_or(0));
}

/// Reads and checks a whole tape. With --json, a refusal gets a reply like any other error.
Tape load_tape(const Project& project, const DialogueOptions& options, const fs::path& file) {
  try {
    Tape tape = read_tape(file);
    check_length(project, tape);
    return tape;
  } catch (const BadInput& error) {
    if (options.json) {
      print_result(error_reply_json(line_named_in(error.what(), options.source), 0, error.what()));
    }
    throw;
  }
}

ExitStatus report_death(const Project& project, const DialogueOptions& options,
                        const std::optional<Tape>& tape, const Replay& replay,
                        const std::string& crash_tape) {
  report_trouble(options, replay.line, replay.failure->tick, to_string(*replay.failure));
  const fs::path file = options.out / "crash.tape";
  const Tape played = tape ? *tape : parse_tape(crash_tape, shown(file));
  log_error(autopsy(project, played, replay));
  if (!tape) {
    write_file(file, crash_tape);
    log_error(fmt::format("replay: {}", project.command_line({"run", shown(file)})));
  }
  log_replay_verdict(played, replay, options);
  return ExitStatus::failed;
}

ExitStatus run_tape(Invocation& invocation, const RunFlags& flags) {
  const Project& project = invocation.project_or_here();
  const bool piped = flags.tape == "-";
  const DialogueOptions options{
      .source = piped ? "stdin" : shown(flags.tape),
      .folder = piped ? fs::path() : fs::path(flags.tape).parent_path(),
      .out = flags.out.empty() ? project.out_folder() : fs::path(flags.out),
      .wav_file = named_output("--wav", flags.wav, OutputKind::wav, {&flags.tape, 1}),
      .json = invocation.json,
      .stop_at = flags.stop_at};
  const std::optional<Tape> tape =
      piped ? std::nullopt : std::optional(load_tape(project, options, flags.tape));
  OutputFolder shots(options.out, resembles_output);
  shots.leave_out(options.wav_file);
  const SharedValue<TapeProgress> progress;
  Transcript transcript;
  const auto converse = [&] {
    Dialogue dialogue(project, options, *progress);
    return tape ? dialogue.play_file(*tape) : dialogue.serve_pipe(transcript);
  };
  if (flags.in_process || flags.stop_at) {
    return converse();
  }
  const SharedValue<std::int64_t> results_printed;
  const auto take_up = [&] {
    *progress = {};
    print_no_result_twice(*results_printed);
    return converse();
  };
  // What a pipe has given cannot be read again.
  const auto outcome =
      ask_worker(take_up, project.settings().hang_seconds, piped ? Retry::never : Retry::once);
  if (outcome.death) {
    return report_death(project, options, tape, replay_ended_by(*outcome.death, *progress),
                        transcript.text());
  }
  return outcome.answer;
}

}  // namespace

void add_run_command(Subcommand& program) {
  const auto flags = std::make_shared<RunFlags>();
  Subcommand command = program.add_subcommand("run", "Play a tape with no window");
  command.required("tape", flags->tape, "A tape's file, or - to answer each line of stdin");
  command.text("--out", flags->out, "The folder for shots (default: paths.out of the settings)");
  command.text("--wav", flags->wav, "Write the game's sound to this file");
  command.flag("--in-process", flags->in_process, "Use no worker, so that a debugger can follow");
  command.number("--stop-at", flags->stop_at, 0, max_tape_ticks,
                 "Print a snapshot at this tick and stop; under a debugger, break there");
  command.action([flags](Invocation& invocation) { return run_tape(invocation, *flags); });
}

}  // namespace playproof
