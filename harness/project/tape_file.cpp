#include "project/tape_file.hpp"

#include "core/tape/format.hpp"
#include "platform/workers/worker.hpp"

namespace playproof {

Tape read_tape(const fs::path& file) {
  return parse_tape(read_file(file, max_tape_bytes, "tape"), shown(file));
}

std::string stale_checkpoint_words(const Tape& tape, std::int64_t tick) {
  return tape.file + " diverged at tick " + std::to_string(tick) +
         ": a checkpoint no longer matches";
}

TapeOutcome play_tape(Interpreter& interpreter, const Tape& tape) {
  TapeOutcome outcome;
  const CrashTape crash_tape(
      [&] { return format_setup(interpreter.setup()) + commands_of(tape.text, outcome.line); });
  play_commands(interpreter, tape, outcome);
  return outcome;
}

}  // namespace playproof
