// Parses a tape and its scene options, then carries out its commands for a few ticks.
#include "core/interpreter.hpp"
#include "layers/golden/scene_options.hpp"
#include "project/tape_file.hpp"
#include "target.hpp"

namespace playproof {
namespace {

constexpr int most_steps = 200;

void try_tape(const Project& project, std::string_view bytes) {
  const Tape tape = parse_tape(std::string(bytes), "fuzzed.tape");
  parse_scene_options(tape);
  // Random bytes must not choose which files are read.
  if (!tape.setup.stage_text && tape.setup.stage.find_first_of("/.") != std::string::npos) {
    return;
  }
  const auto count_step = [steps = 0](const Session&) mutable {
    if (++steps > most_steps) {
      throw BadInput("enough");
    }
  };
  // A game owes nothing to a state that was set by hand, so only the reading of those lines counts.
  const auto stop = [](const Session&) { throw BadInput("enough"); };
  TapeHooks hooks{.snapshot = [](const std::string& /*json*/) {}, .stepping = count_step};
  if (tape.cheats) {
    hooks.stepping = stop;
  }
  Interpreter interpreter(project, {}, hooks);
  play_tape(interpreter, tape);
}

}  // namespace

FuzzTarget make_fuzz_target(const Project& project, const FuzzFlags& /*flags*/) {
  return std::bind_front(try_tape, std::cref(project));
}

}  // namespace playproof
