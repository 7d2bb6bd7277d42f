// No verdict is given about another build than that of the sources as they stand.
#pragma once

#include "platform/files.hpp"

namespace playproof {

/// If the runner is not made from the sources of the project at `root`, builds it and starts the
/// command again. Throws BadInput if it cannot. The processes that this one starts do not ask
/// again.
void insist_on_fresh_build(const fs::path& root);

/// The same, for a process that has asked before.
void build_again(const fs::path& root);

/// Starts the command again, as whatever the runner's file now holds, and has it ask again.
[[noreturn]] void start_afresh();

}  // namespace playproof
