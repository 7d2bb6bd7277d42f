#include "platform/workers/worker_process.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <system_error>
#include <utility>

#include <execinfo.h>
#include <sys/resource.h>
#include <unistd.h>

#include "playproof/detail/float_guard.hpp"
#include "playproof/error.hpp"

#include "platform/workers/own_sanitizer.hpp"
#include "platform/workers/throw_site.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::weak]] void __sanitizer_set_death_callback(void (*callback)());

namespace playproof {
namespace {

using worker_process::Message;

constexpr std::array fatal_signals{SIGSEGV, SIGBUS,  SIGFPE, SIGILL,
                                   SIGABRT, SIGTRAP, SIGSYS, worker_process::hang_signal};
constexpr unsigned seconds_to_report = 20;

// Signal handlers can reach nothing but globals.
worker_process::Pulse unwatched_pulse;
worker_process::Pulse* own_pulse = &unwatched_pulse;
const Descriptor* to_parent = nullptr;
pid_t own_process = 0;
CrashTape* innermost_tape = nullptr;
std::string tape_of_exception;

/// Allocates nothing, since the heap may be what broke.
void tell_parent(Message message, std::string_view body) {
  if (getpid() != own_process) {
    // A fork of the game has inherited the handlers, and must not speak for the worker.
    _exit(EXIT_FAILURE);
  }
  const std::size_t size = body.size() + 1;
  std::array<char, sizeof size + 1> head{};
  std::memcpy(head.data(), &size, sizeof size);
  head.back() = static_cast<char>(message);
  to_parent->write_all({head.data(), head.size()});
  to_parent->write_all(body);
}

[[noreturn]] void die(Death::Kind kind, std::string_view cause, bool with_stack) {
  alarm(seconds_to_report);
  const char kind_byte = static_cast<char>(kind);
  tell_parent(Message::kind, {&kind_byte, 1});
  tell_parent(Message::cause, cause);
  if (with_stack) {
    std::array<void*, 64> frames{};
    const int count = backtrace(frames.data(), frames.size());
    tell_parent(Message::frames,
                {reinterpret_cast<const char*>(frames.data()), count * sizeof(void*)});
  }
  tell_parent(Message::tape, with_stack ? CrashTape::current() : tape_of_exception);
  _exit(EXIT_FAILURE);
}

[[noreturn]] void die_of_trouble(const MachineTrouble& trouble) {
  if (trouble.was_retried()) {
    tell_parent(Message::retried, "");
  }
  die(Death::Kind::trouble, trouble.what(), false);
}

[[noreturn]] void die_of_exception(std::string_view text) {
  try {
    tell_parent(Message::thrower, thrower_of(last_throw()));
  } catch (const MachineTrouble& trouble) {
    die_of_trouble(trouble);
  } catch (const std::bad_alloc&) {
    die(Death::Kind::trouble, "a worker ran out of memory", false);
  }
  die(Death::Kind::exception, text, false);
}

void die_of_signal(int number, siginfo_t* info, void* /*context*/) {
  const bool was_sent = info->si_code == SI_USER || info->si_code == SI_TKILL;
  const bool hung = number == worker_process::hang_signal && was_sent && info->si_pid == getppid();
  if (was_sent && !hung && info->si_pid != getpid()) {
    const auto byte = static_cast<char>(number);
    tell_parent(Message::killer, {&byte, 1});
    _exit(EXIT_FAILURE);
  }
  die(hung ? Death::Kind::hang : Death::Kind::crash, sigabbrev_np(number), true);
}

void catch_every_end() {
  // A stack of its own lets the handler report a stack overflow.
  static std::array<std::byte, std::size_t{1} << 19U> handler_stack;
  const stack_t stack{.ss_sp = handler_stack.data(), .ss_size = handler_stack.size()};
  sigaltstack(&stack, nullptr);
  struct sigaction action {};
  action.sa_sigaction = die_of_signal;
  action.sa_flags = static_cast<int>(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND);
  for (const int number : fatal_signals) {
    sigaction(number, &action, nullptr);
  }
  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);
  std::atexit([] {
    if (getpid() == own_process) {
      die(Death::Kind::exit, "called exit", true);
    }
  });
  listen_to_sanitizer([](std::string_view text) { tell_parent(Message::sanitizer, text); });
  if (__sanitizer_set_death_callback != nullptr) {
    __sanitizer_set_death_callback(
        [] { die(Death::Kind::exit, "was stopped by a sanitizer", true); });
  }
}

void answer_with_tape() {
  tell_parent(Message::answer, CrashTape::current());
  _exit(EXIT_SUCCESS);
}

std::string answer_of(const Task& task) {
  const detail::FloatGuard guard;
  try {
    return task.run();
  } catch (const BadInput& error) {
    die(Death::Kind::bad_input, error.what(), false);
  } catch (const MachineTrouble& trouble) {
    die_of_trouble(trouble);
  } catch (const MachineLacks& error) {
    die(Death::Kind::machine_lacks, error.what(), false);
  } catch (const std::system_error& error) {
    if (is_trouble(error.code().value())) {
      die(Death::Kind::trouble, error.what(), false);
    }
    die_of_exception(error.what());
  } catch (const std::exception& error) {
    die_of_exception(error.what());
  } catch (...) {
    die_of_exception("something that is not a std::exception");
  }
}

}  // namespace

Heartbeat heartbeat;

WatchdogPause::WatchdogPause() {
  own_pulse->pauses = own_pulse->pauses + 1;
}

WatchdogPause::~WatchdogPause() {
  heartbeat();
  own_pulse->pauses = own_pulse->pauses - 1;
}

CrashTape::CrashTape(std::function<std::string()> tape)
    : tape_(std::move(tape)),
      outer_(std::exchange(innermost_tape, this)),
      exceptions_at_start_(std::uncaught_exceptions()) {
  tape_of_exception.clear();
}

CrashTape::~CrashTape() {
  if (std::uncaught_exceptions() > exceptions_at_start_ && tape_of_exception.empty()) {
    tape_of_exception = current();
  }
  innermost_tape = outer_;
}

std::string CrashTape::current() {
  try {
    return innermost_tape != nullptr ? innermost_tape->tape_() : "";
  } catch (const std::exception&) {
    return "";
  }
}

void worker_process::serve(std::span<const Task> tasks, const Descriptor& orders,
                           const Descriptor& messages, Pulse& pulse) {
  own_pulse = &pulse;
  heartbeat.count_in(pulse.beats);
  to_parent = &messages;
  own_process = getpid();
  innermost_tape = nullptr;
  catch_every_end();
  for (std::size_t index = 0; read(orders.number(), &index, sizeof index) == sizeof index;) {
    tape_of_exception.clear();
    heartbeat.set_trap(pulse.last_beat, answer_with_tape);
    const std::string answer = answer_of(tasks[index]);
    std::fflush(stdout);
    tell_parent(Message::answer, answer);
  }
  _exit(EXIT_SUCCESS);
}

}  // namespace playproof
