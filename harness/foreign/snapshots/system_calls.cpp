#include "foreign/snapshots/system_calls.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <utility>

#include <pthread.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace playproof::snapshots {
namespace {

/// The kernel reads this at each system call of the thread that has asked for dispatch.
volatile char selector = SYSCALL_DISPATCH_FILTER_ALLOW;
SystemCallListener* call_listener = nullptr;
/// A fork ends dispatch, and a game that was out of sight may have changed the signal's handler.
bool is_dispatching = false;

#ifdef __x86_64__

/// The `si_code` of a dispatched call.
constexpr int user_dispatch = 2;
constexpr std::size_t syscall_instruction_bytes = 2;
constexpr std::size_t restorer_bytes = 16;
constexpr std::size_t kernel_mask_bytes = 8;
/// No structure that a call fills is longer.
constexpr std::size_t most_structure_bytes = 4096;

/// These act on the stack or the signals of whoever makes them, so a handler cannot.
constexpr std::array calls_of_own_context{
    SYS_clone,    SYS_clone3,       SYS_fork,         SYS_vfork,       SYS_execve,
    SYS_execveat, SYS_rt_sigreturn, SYS_rt_sigaction, SYS_sigaltstack, SYS_rt_sigsuspend,
    SYS_kill,     SYS_tkill,        SYS_tgkill,       SYS_alarm,       SYS_arch_prctl,
    SYS_exit,     SYS_exit_group};

// These two lists only save time: a call that is on neither is taken to write anywhere.
constexpr std::array calls_that_write_nothing{
    SYS_write,  SYS_pwrite64, SYS_writev, SYS_lseek,      SYS_open,   SYS_openat,
    SYS_close,  SYS_dup,      SYS_dup2,   SYS_dup3,       SYS_access, SYS_brk,
    SYS_munmap, SYS_getpid,   SYS_gettid, SYS_sched_yield};

/// Which arguments are the address and the length of what a call writes.
struct Output {
  long call = 0;
  std::size_t address = 0;
  std::optional<std::size_t> length;
};

constexpr std::array<Output, 13> outputs{{{SYS_read, 1, 2},
                                          {SYS_pread64, 1, 2},
                                          {SYS_getdents64, 1, 2},
                                          {SYS_getrandom, 0, 1},
                                          {SYS_mmap, 0, 1},
                                          {SYS_stat, 1},
                                          {SYS_fstat, 1},
                                          {SYS_newfstatat, 2},
                                          {SYS_fcntl, 2},
                                          {SYS_clock_gettime, 1},
                                          {SYS_clock_nanosleep, 3},
                                          {SYS_getrusage, 1},
                                          {SYS_rt_sigprocmask, 2}}};

struct sigaction action_before_dispatch {};

/// The mask that the handler has come to is kept past its return, but for the signals that watch.
void hand_on_signal_mask(ucontext_t& context) {
  syscall(SYS_rt_sigprocmask, SIG_BLOCK, nullptr, &context.uc_sigmask, kernel_mask_bytes);
  sigdelset(&context.uc_sigmask, SIGSYS);
  sigdelset(&context.uc_sigmask, SIGSEGV);
}

void on_system_call(int number, siginfo_t* signal, void* interrupted) {
  selector = SYSCALL_DISPATCH_FILTER_ALLOW;
  if (signal->si_code != user_dispatch) {
    sigaction(number, &action_before_dispatch, nullptr);
    raise(number);
    return;
  }
  const int games_errno = errno;
  auto& context = *static_cast<ucontext_t*>(interrupted);
  greg_t* const registers = context.uc_mcontext.gregs;
  const SystemCall call{signal->si_syscall,
                        {registers[REG_RDI], registers[REG_RSI], registers[REG_RDX],
                         registers[REG_R10], registers[REG_R8], registers[REG_R9]}};
  if (std::ranges::count(calls_of_own_context, call.number) > 0) {
    is_dispatching = false;
    call_listener->lose_sight();
    registers[REG_RAX] = call.number;
    registers[REG_RIP] -= syscall_instruction_bytes;
  } else {
    registers[REG_RAX] = call_listener->answer(call);
    if (call.number == SYS_rt_sigprocmask) {
      hand_on_signal_mask(context);
    }
    selector = SYSCALL_DISPATCH_FILTER_BLOCK;
  }
  errno = games_errno;
}

bool begin_dispatch() {
  struct sigaction action {};
  action.sa_sigaction = on_system_call;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
  struct sigaction replaced {};
  sigaction(SIGSYS, &action, &replaced);
  if (replaced.sa_sigaction != on_system_call) {
    action_before_dispatch = replaced;
  }
  sigaddset(&action.sa_mask, SIGSYS);
  sigaddset(&action.sa_mask, SIGSEGV);
  pthread_sigmask(SIG_UNBLOCK, &action.sa_mask, nullptr);
  // Every handler returns through the C library's restorer, whose call must go straight through.
  sigaction(SIGSYS, nullptr, &action);
  return prctl(PR_SET_SYSCALL_USER_DISPATCH, PR_SYS_DISPATCH_ON, action.sa_restorer, restorer_bytes,
               &selector) == 0;
}

std::optional<Range> target_of(const SystemCall& call) {
  if (std::ranges::count(calls_that_write_nothing, call.number) > 0) {
    return Range();
  }
  const auto* output = std::ranges::find(outputs, call.number, &Output::call);
  if (output == outputs.end()) {
    return std::nullopt;
  }
  return Range(byte_at(call.arguments[output->address]),
               output->length ? call.arguments[*output->length] : most_structure_bytes);
}

#else

bool begin_dispatch() {
  return false;
}

std::optional<Range> target_of(const SystemCall& /*call*/) {
  return std::nullopt;
}

#endif

/// Valgrind makes calls of its own in the midst of a program's.
bool is_under_valgrind() {
  const char* preloaded = std::getenv("LD_PRELOAD");
  return preloaded != nullptr && std::strstr(preloaded, "vgpreload") != nullptr;
}

}  // namespace

long SystemCall::make() const {
  const auto& [a, b, c, d, e, f] = arguments;
  const long result = syscall(number, a, b, c, d, e, f);
  return result == -1 ? -errno : result;
}

std::optional<Range> SystemCall::target() const {
  return target_of(*this);
}

bool can_watch_system_calls() {
  static const bool can = !is_under_valgrind() && begin_dispatch() &&
                          pthread_atfork(nullptr, nullptr, [] { is_dispatching = false; }) == 0;
  return can;
}

SystemCallListener* watch_system_calls(SystemCallListener* listener) {
  if (listener != nullptr && !is_dispatching) [[unlikely]] {
    is_dispatching = can_watch_system_calls() && begin_dispatch();
  }
  SystemCallListener* before = std::exchange(call_listener, listener);
  selector = listener != nullptr ? SYSCALL_DISPATCH_FILTER_BLOCK : SYSCALL_DISPATCH_FILTER_ALLOW;
  return before;
}

UnwatchedCalls::UnwatchedCalls() : before_(selector) {
  selector = SYSCALL_DISPATCH_FILTER_ALLOW;
}

UnwatchedCalls::~UnwatchedCalls() {
  selector = before_;
}

}  // namespace playproof::snapshots
