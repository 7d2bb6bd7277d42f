// A program's threads all run on one of the kernel's, each until it waits. So their order is the
// seed's, and a fork has them all.
#pragma once

#include "program/guest/clock.hpp"

namespace playproof::guest {

void sleep_until(Time time);
/// The same, for a thread that would be busy meanwhile.
void spin_until(Time time);

/// The main thread is the one that initialised SDL.
void make_main_thread();
bool is_main_thread();
bool main_thread_sleeps();
bool has_other_threads();
/// While the main thread waits. If that has ended, the present stack stands for it.
void run_on_main_stack(void (*errand)());

long start_thread(const SystemCall& clone);
/// In a launcher's child.
void drop_other_threads();

Answer answer_thread_call(const SystemCall& call);

}  // namespace playproof::guest
