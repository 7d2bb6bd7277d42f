#include "program/guest/death.hpp"

#include <algorithm>

#include <unwind.h>

#include "program/guest/breakpoints.hpp"
#include "program/guest/entropy.hpp"
#include "program/guest/link.hpp"
#include "program/guest/sdl2/veil.hpp"

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-*)
extern "C" [[gnu::weak, gnu::visibility("default")]] void __sanitizer_set_report_fd(void* file);

namespace playproof::guest {
namespace {

using ReplyKind = protocol::Reply::Kind;

constexpr std::array fault_signals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
constexpr std::size_t last_words_bytes = 2000;
constexpr std::uint64_t has_restorer = 0x04000000;

constexpr std::uint64_t bit_of(int signal) {
  return std::uint64_t{1} << (signal - 1);
}
/// A program neither handles nor blocks these.
constexpr std::uint64_t own_signals = bit_of(SIGSEGV) | bit_of(SIGBUS) | bit_of(SIGFPE) |
                                      bit_of(SIGILL) | bit_of(SIGTRAP) | bit_of(SIGABRT) |
                                      bit_of(SIGSYS) | bit_of(protocol::sample_signal);

/// As the kernel has it.
struct SignalAction {
  void (*handler)(int, siginfo_t*, void*) = nullptr;
  std::uint64_t flags = 0;
  void (*restorer)() = nullptr;
  std::uint64_t mask = 0;
};

struct LastWords {
  std::string text;
};

std::array<Call, 64> unwound_calls;
std::int32_t unwound_count = 0;
std::int64_t excused_until = -1;
/// What is being reported, in case the stack is too broken to unwind.
std::optional<protocol::Reply> reply_in_hand;

_Unwind_Reason_Code note_call(_Unwind_Context* context, void* /*unused*/) {
  int is_exact = 0;
  const std::uintptr_t address = _Unwind_GetIPInfo(context, &is_exact);
  if (address != 0 && address != std::bit_cast<std::uintptr_t>(&guest_restorer)) {
    unwound_calls[unwound_count++] = {address - (is_exact != 0 ? 0 : 1),
                                      _Unwind_GetRegionStart(context)};
  }
  return unwound_count < std::ssize(unwound_calls) ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void report_with_stack(ReplyKind kind, int number) {
  if (!reply_in_hand) {
    reply_in_hand = {.kind = kind, .number = number};
    unwound_count = 0;
    _Unwind_Backtrace(note_call, nullptr);
  }
  reply_in_hand->calls = unwound_count;
  send_reply(*std::exchange(reply_in_hand, std::nullopt),
             {reinterpret_cast<const char*>(unwound_calls.data()), unwound_count * sizeof(Call)},
             the<LastWords>().text);
}

/// It stays until it is let go, so that the harness can see its last frame and its libraries.
[[noreturn]] void die(ReplyKind kind, int number) {
  report_with_stack(kind, number);
  obey_until_step();
  leave_process(0);
}

/// A launcher ends as it would have, for its parent to see.
[[noreturn]] void die_of_signal(int signal) {
  if (the<Launch>().is_game) {
    die(ReplyKind::crashed, signal);
  }
  install_handler(signal, nullptr, 0);
  sys(SYS_kill, sys(SYS_getpid), signal);
  leave_process(128 + signal);
}

void on_fault(int signal, siginfo_t* info, void* context) {
  constexpr greg_t fault_of_writing = 2;
  auto& state = *static_cast<ucontext_t*>(context);
  const auto is_mended = [&] {
    return info->si_code == SI_KERNEL
               ? emulate_cycle_counter(state)
               : lift_veil_at(info->si_addr,
                              (state.uc_mcontext.gregs[REG_ERR] & fault_of_writing) != 0);
  };
  if (signal == SIGTRAP ? !pass_breakpoint(state) : signal != SIGSEGV || !is_mended()) {
    die_of_signal(signal);
  }
}

long change_action(const SystemCall& call) {
  const int signal = call.integer(0);
  const auto* given = call.pointer<SignalAction>(1);
  if (signal > 0 && signal <= 64 && (own_signals & bit_of(signal)) != 0) {
    if (auto* old = call.pointer<SignalAction>(2)) {
      *old = {};
    }
    return 0;
  }
  if (given == nullptr) {
    return call.pass();
  }
  const SignalAction action{given->handler, given->flags | has_restorer, guest_restorer,
                            given->mask & ~own_signals};
  return sys(SYS_rt_sigaction, signal, &action, call.words[2], call.words[3]);
}

/// The mask that counts is the one which returning from the trap puts back.
long change_mask(const SystemCall& call) {
  auto& mask = *reinterpret_cast<std::uint64_t*>(&call.context->uc_sigmask);
  const std::uint64_t before = mask;
  if (const auto* given = call.pointer<std::uint64_t>(1)) {
    const std::uint64_t kept = call.integer(0) == SIG_SETMASK ? 0 : mask;
    mask = (call.integer(0) == SIG_UNBLOCK ? mask & ~*given : kept | *given) & ~own_signals;
  }
  if (auto* old = call.pointer<std::uint64_t>(2)) {
    *old = before;
  }
  return 0;
}

long signal_self(int signal) {
  SignalAction action;
  if (signal == 0 || sys(SYS_rt_sigaction, signal, 0, &action, sizeof action.mask) < 0) {
    return 0;
  }
  const bool is_harmless =
      signal == SIGCHLD || signal == SIGCONT || signal == SIGURG || signal == SIGWINCH;
  if ((own_signals & bit_of(signal)) != 0 || (action.handler == nullptr && !is_harmless)) {
    die_of_signal(signal);
  }
  return sys(SYS_kill, sys(SYS_getpid), signal);
}

long signal_process(long process, int signal) {
  if (process == virtual_process() || process == 0) {
    return signal_self(signal);
  }
  if (!the<Launch>().is_game && process > 0 && sys(SYS_getpgid, process) == sys(SYS_getpgid, 0)) {
    return sys(SYS_kill, process, signal);
  }
  if (signal != 0) {
    tell(ReplyKind::refused, "signal another process");
  }
  return -ESRCH;
}

}  // namespace

void install_handler(int signal, void (*handler)(int, siginfo_t*, void*), int flags) {
  const SignalAction action{
      handler, static_cast<std::uint64_t>(flags | SA_SIGINFO | SA_NODEFER) | has_restorer,
      guest_restorer};
  sys(SYS_rt_sigaction, signal, &action, 0, sizeof action.mask);
}

void catch_deaths() {
  // A stack of its own lets the handler report an overflow.
  static std::array<std::byte, std::size_t{1} << 17U> handler_stack;
  const stack_t stack{.ss_sp = handler_stack.data(), .ss_size = handler_stack.size()};
  sys(SYS_sigaltstack, &stack, 0);
  the<LastWords>();
  for (const int signal : fault_signals) {
    install_handler(signal, on_fault, SA_ONSTACK);
  }
  install_handler(
      protocol::sample_signal,
      [](int, siginfo_t*, void*) { report_with_stack(ReplyKind::sampled, 0); },
      SA_ONSTACK | SA_RESTART);
}

void die_of_exit(int status) {
  if (the<Launch>().is_game) {
    die(ReplyKind::exited, current_tick() <= excused_until ? 0 : status & 0xFF);
  }
  leave_process(status);
}

void excuse_exit() {
  excused_until = current_tick() + protocol::ticks_per_second / 2;
}

void die_of_hang() {
  die(ReplyKind::hung, 0);
}

void note_output(std::string_view text) {
  constexpr std::size_t part_bytes = 16'384;
  const bool has_sanitizer = __sanitizer_set_report_fd != nullptr;
  for (std::size_t at = 0; has_sanitizer && at < text.size(); at += part_bytes) {
    send_reply({.kind = ReplyKind::printed}, text.substr(at, part_bytes));
  }
  std::string& kept = the<LastWords>().text;
  kept += text.substr(text.size() - std::min(text.size(), last_words_bytes));
  kept.erase(0, kept.size() - std::min(kept.size(), last_words_bytes));
}

Answer answer_signal_call(const SystemCall& call) {
  switch (call.number) {
    case SYS_rt_sigaction:
      return change_action(call);
    case SYS_rt_sigprocmask:
      return change_mask(call);
    case SYS_rt_sigsuspend: {
      const std::uint64_t mask = *call.pointer<std::uint64_t>(0) & ~own_signals;
      return sys(SYS_rt_sigsuspend, &mask, sizeof mask);
    }
    case SYS_sigaltstack:
      if (auto* old = call.pointer<stack_t>(1)) {
        *old = {.ss_flags = SS_DISABLE};
      }
      return 0;
    case SYS_kill:
      return signal_process(call.integer(0), call.integer(1));
    case SYS_tkill:
      return signal_self(call.integer(1));
    case SYS_tgkill:
      return signal_process(call.integer(0), call.integer(2));
    case SYS_exit_group:
      die_of_exit(call.integer(0));
    default:
      return {};
  }
}

}  // namespace playproof::guest
