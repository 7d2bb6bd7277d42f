// Keeps a process's open files its own, so that a fork of it is a whole copy.
#pragma once

#include "program/guest/kernel.hpp"

namespace playproof::guest {

/// Gives this process its own copy of each file that the program has written, and its own place in
/// each that is open.
void unshare_files();

/// A fork does not inherit the trap.
void resume_trapping();

Answer answer_descriptor_call(const SystemCall& call);

}  // namespace playproof::guest
