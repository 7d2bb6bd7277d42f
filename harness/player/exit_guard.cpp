#include "player/exit_guard.hpp"

#include <array>
#include <csignal>
#include <cstdlib>

#include <sys/time.h>

namespace playproof {
namespace {

constexpr std::array closing_signals{SIGINT, SIGTERM, SIGHUP};
constexpr std::array fatal_signals{SIGSEGV, SIGBUS,  SIGABRT, SIGFPE,   SIGILL,
                                   SIGTRAP, SIGQUIT, SIGXCPU, SIGVTALRM};
/// Processor time, so that a busy machine is not taken for a stuck game.
constexpr time_t closing_seconds = 5;

std::atomic<Recorder*> guarded_recorder = nullptr;
std::atomic<bool> close_wanted = false;
std::array<struct sigaction, NSIG> former_actions;
/// A game that has overflowed its stack leaves none for a handler.
std::array<std::byte, 1U << 16U> handler_stack;
stack_t former_stack;

void rescue_recording() {
  if (Recorder* const recorder = guarded_recorder.exchange(nullptr)) {
    recorder->finish_in_emergency();
  }
}

void on_fatal_signal(int number) {
  rescue_recording();
  sigaction(number, &former_actions[number], nullptr);
  raise(number);
}

void limit_processor_time(time_t seconds) {
  const itimerval limit{.it_interval = {}, .it_value = {.tv_sec = seconds, .tv_usec = 0}};
  setitimer(ITIMER_VIRTUAL, &limit, nullptr);
}

void on_closing_signal(int /*number*/) {
  if (!close_wanted.exchange(true)) {
    limit_processor_time(closing_seconds);
  }
}

void handle_signal(int number, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_ONSTACK | SA_RESTART;
  sigaction(number, &action, &former_actions[number]);
}

}  // namespace

ExitGuard::ExitGuard(Recorder* recorder) {
  [[maybe_unused]] static const int registered = std::atexit(rescue_recording);
  guarded_recorder = recorder;
  close_wanted = false;
  const stack_t stack{.ss_sp = handler_stack.data(), .ss_size = handler_stack.size()};
  sigaltstack(&stack, &former_stack);
  for (const int number : fatal_signals) {
    handle_signal(number, on_fatal_signal);
  }
  for (const int number : closing_signals) {
    handle_signal(number, on_closing_signal);
  }
}

ExitGuard::~ExitGuard() {
  limit_processor_time(0);
  for (const int number : fatal_signals) {
    sigaction(number, &former_actions[number], nullptr);
  }
  for (const int number : closing_signals) {
    sigaction(number, &former_actions[number], nullptr);
  }
  sigaltstack(&former_stack, nullptr);
  guarded_recorder = nullptr;
}

bool ExitGuard::asked_to_close() {
  return close_wanted;
}

}  // namespace playproof
