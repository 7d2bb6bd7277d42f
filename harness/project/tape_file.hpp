#pragma once

#include "core/interpreter.hpp"
#include "platform/files.hpp"

namespace playproof {

/// Throws BadInput with the file and line.
Tape read_tape(const fs::path& file);

/// For a tape whose `checkpoint` did not match at this tick.
std::string stale_checkpoint_words(const Tape& tape, std::int64_t tick);

/// Plays a tape up to its first failure; a worker that dies meanwhile leaves the part that it has
/// played. Throws BadInput with the file and line.
TapeOutcome play_tape(Interpreter& interpreter, const Tape& tape);

}  // namespace playproof
