#pragma once

#include <string>

#include "core/library.hpp"

namespace playproof {

/// Plays a tape, and gives a line for each checkpoint, shot and snapshot, and for its end, with the
/// state's hash there. Two builds that play alike give the same text. Throws BadInput.
std::string hash_trail(const Library& library, const std::string& tape_text);

}  // namespace playproof
