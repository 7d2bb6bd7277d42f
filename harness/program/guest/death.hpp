// Signals, and the ways in which a program ends.
#pragma once

#include <csignal>

#include "program/guest/kernel.hpp"

namespace playproof::guest {

void install_handler(int signal, void (*handler)(int, siginfo_t*, void*), int flags);
void catch_deaths();

[[noreturn]] void die_of_exit(int status);
/// It has been kept off the network. If it gives up over that, it has done nothing wrong.
void excuse_exit();
[[noreturn]] void die_of_hang();

/// Keeps the end of what the game prints.
void note_output(std::string_view text);

Answer answer_signal_call(const SystemCall& call);

}  // namespace playproof::guest
