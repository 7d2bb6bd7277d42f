// Getting a command into the runner's traced copy.
#pragma once

#include <optional>

#include "platform/files.hpp"

namespace playproof {

/// The traced copy, which is first built if it is missing or made from other sources than the
/// runner. If there can be none, a warning says what is lost.
std::optional<fs::path> fresh_traced_program();

/// Goes on as the traced copy, unless this is it or there is none.
void become_traced();

}  // namespace playproof
