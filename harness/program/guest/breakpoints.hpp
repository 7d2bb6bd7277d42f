// Breakpoints that remove themselves tell which of a program's code runs.
#pragma once

#include "program/guest/kernel.hpp"

namespace playproof::guest {

/// In the files that are loaded now, if the harness has given any.
void set_breakpoints();
/// Keeps up with an `mmap` or `munmap` that has just been made.
void set_breakpoints_in(const SystemCall& call, long address);
/// Takes out those that other processes have hit, so that no copy of this one stops there.
void clear_known_breakpoints();
void set_watched_breakpoints();
/// False if the trap is the program's own.
bool pass_breakpoint(ucontext_t& context);

}  // namespace playproof::guest
