#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/tape/command.hpp"

namespace playproof {

/// What the first lines of a tape choose.
struct TapeSetup {
  std::string game;
  /// Nothing for the game's default.
  std::optional<std::uint32_t> seed;
  /// A stage's name, or a file relative to the tape; empty for the game's default.
  std::string stage;
  /// The stage itself, when the tape carries it.
  std::optional<std::string> stage_text;
  /// The file that `stage_text` was read from, for messages. Tapes do not store it.
  std::string stage_file;
  std::vector<Tune> tunes;
  /// The signature of the finding that the tape was written for, if it was.
  std::string finding;
};

/// Throws BadInput for a line that repeats or contradicts an earlier one.
void add_to_setup(TapeSetup& setup, const command::Setup& line);

/// A tape whose every line is known to parse. Its commands are parsed again as they are played,
/// so that a long tape costs no more memory than its text.
struct Tape {
  /// As messages name it.
  std::string file;
  std::string text;
  TapeSetup setup;
  /// Whether it uses `set`, `cheat` or `tune`, and so proves nothing about reachability.
  bool cheats = false;
  std::vector<std::string> shot_names;
  /// The sums of its waits, by their unit.
  double wait_ticks = 0;
  double wait_seconds = 0;
};

/// Whether a command may still be followed by the set-up: it is `size`, `lang`, `touch` or set-up
/// itself.
bool leaves_setup_open(const Command& command);
/// The error for set-up that comes after any other command.
BadInput late_setup();

/// Throws BadInput with the file and line. `file` need not exist.
Tape parse_tape(std::string text, const std::string& file);

/// What the stage files that a tape names are relative to.
std::string folder_of(const Tape& tape);

/// The lines of `text` that are not set-up, up to line `last_line`.
std::string commands_of(std::string_view text, int last_line);

/// Calls `visit(command, line_number)` for each command in order, until it returns false. A
/// BadInput from it gets the file and line put before its message.
void for_each_command(const Tape& tape, const std::function<bool(const Command&, int)>& visit);

}  // namespace playproof
