// All that a program could take for chance comes from the seed.
#pragma once

#include "program/guest/kernel.hpp"

namespace playproof::guest {

std::uint64_t next_entropy();
std::string entropy_bytes(std::size_t count);
/// What the program is told that its process ID is.
long virtual_process();

/// What the kernel gives each new program: its clocks, some random bytes, and the stack's canary
/// that is made of those.
void replace_kernel_entropy(char** environment);

/// Makes RDTSC raise SIGSEGV, or not. The loader of a new program needs it.
void trap_cycle_counter(bool traps);
/// Carries out the instruction at fault, if it is that one.
bool emulate_cycle_counter(ucontext_t& context);

Answer answer_entropy_call(const SystemCall& call);

}  // namespace playproof::guest
