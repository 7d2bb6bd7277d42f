#include "program/guest/threads.hpp"

#include <algorithm>
#include <cstring>
#include <list>
#include <utility>
#include <vector>

#include <asm/prctl.h>
#include <fcntl.h>
#include <linux/futex.h>
#include <poll.h>
#include <sched.h>
#include <sys/select.h>

#include "program/guest/death.hpp"
#include "program/guest/entropy.hpp"
#include "program/guest/metering.hpp"

/// Leaves what a callee must keep on this stack, and takes it from the other.
extern "C" void guest_switch_stacks(void** from, void* to);
asm(R"(
  .pushsection .text
  .globl guest_switch_stacks
  .hidden guest_switch_stacks
guest_switch_stacks:
  pushq %rbp; pushq %rbx; pushq %r12; pushq %r13; pushq %r14; pushq %r15
  pushq $0
  stmxcsr (%rsp)
  fnstcw 4(%rsp)
  movq %rsp, (%rdi)
  movq %rsi, %rsp
  ldmxcsr (%rsp)
  fldcw 4(%rsp)
  popq %rax
  popq %r15; popq %r14; popq %r13; popq %r12; popq %rbx; popq %rbp
  ret
  .popsection
)");

namespace playproof::guest {
namespace {

constexpr std::size_t most_threads = 256;
/// How often a thread that waits for a descriptor looks again.
constexpr Time descriptor_patience = 4 * millisecond;

struct Thread {
  long id = virtual_process();
  void* stack = nullptr;
  long thread_pointer = 0;
  /// Cleared and woken when it ends.
  int* id_word = nullptr;
  Time wakes = 0;
  const int* futex = nullptr;
  bool sleeps = false;
};

struct Threads {
  std::list<Thread> all{1};
  Thread* running = &all.front();
  Thread* main = running;
  /// What the main thread is to do for the one that is running.
  void (*errand)() = nullptr;
  void* errand_stack = nullptr;
  long started = 0;
  std::uint64_t choices = 0;
  std::vector<Thread*> ready;
};

Thread& next_thread() {
  auto& threads = the<Threads>();
  const Time earliest = std::ranges::min(threads.all, {}, &Thread::wakes).wakes;
  if (earliest == never) {
    die_of_hang();
  }
  if (earliest > now()) {
    advance_clock(earliest);
  }
  threads.ready.clear();
  for (Thread& thread : threads.all) {
    if (thread.wakes <= now()) {
      threads.ready.push_back(&thread);
    }
  }
  return *threads.ready[mixed(the<Launch>().seed, ++threads.choices) % threads.ready.size()];
}

void switch_to(Thread& next, Thread& from) {
  if (&next != &from) {
    settle_instructions();
    the<Threads>().running = &next;
    sys(SYS_arch_prctl, ARCH_GET_FS, &from.thread_pointer);
    sys(SYS_arch_prctl, ARCH_SET_FS, next.thread_pointer);
    guest_switch_stacks(&from.stack, next.stack);
    for (auto& threads = the<Threads>(); threads.errand != nullptr;
         guest_switch_stacks(&from.stack, threads.errand_stack)) {
      std::exchange(threads.errand, nullptr)();
    }
  }
}

/// True if the futex was woken.
bool wait(Time until, const int* futex, bool sleeps) {
  Thread& self = *the<Threads>().running;
  self.wakes = until;
  self.futex = futex;
  self.sleeps = sleeps;
  switch_to(next_thread(), self);
  self.sleeps = false;
  return std::exchange(self.futex, nullptr) == nullptr;
}

long wake(const int* futex, int most) {
  long count = 0;
  for (Thread& thread : the<Threads>().all) {
    if (thread.futex == futex && count < most) {
      thread.futex = nullptr;
      thread.wakes = 0;
      ++count;
    }
  }
  return count;
}

long futex_call(const SystemCall& call) {
  const int* word = call.pointer<int>(0);
  const int operation = call.integer(1) & FUTEX_CMD_MASK;
  if (operation == FUTEX_WAKE || operation == FUTEX_WAKE_BITSET) {
    return wake(word, call.integer(2));
  }
  if (operation != FUTEX_WAIT && operation != FUTEX_WAIT_BITSET) {
    return -ENOSYS;
  }
  if (*word != call.integer(2)) {
    return -EAGAIN;
  }
  const auto* limit = call.pointer<timespec>(3);
  const clockid_t clock =
      (call.integer(1) & FUTEX_CLOCK_REALTIME) != 0 ? CLOCK_REALTIME : CLOCK_MONOTONIC;
  const Time until = operation == FUTEX_WAIT || limit == nullptr
                         ? deadline_after(limit)
                         : time_of(*limit) - origin_of(clock);
  return wait(until, word, until != never) ? 0 : -ETIMEDOUT;
}

long end_thread(int status) {
  auto& threads = the<Threads>();
  if (!has_other_threads()) {
    die_of_exit(status);
  }
  Thread ended = *threads.running;
  threads.main = threads.main == threads.running ? nullptr : threads.main;
  threads.all.remove_if([&](const Thread& thread) { return thread.id == ended.id; });
  if (ended.id_word != nullptr) {
    *ended.id_word = 0;
    wake(ended.id_word, 1);
  }
  switch_to(next_thread(), ended);
  return 0;
}

/// A launcher waits for other processes, which is done in real time.
bool waits_for_real() {
  return !the<Launch>().is_game && !has_other_threads();
}

template <class Look>
long look_until(Time until, Look look) {
  for (long found = look();; found = look()) {
    if (found != 0 || now() >= until) {
      return found;
    }
    wait(std::min(until, now() + descriptor_patience), nullptr, until != never);
  }
}

Time after_milliseconds(int count) {
  return count < 0 ? never : now() + count * millisecond;
}

long select_call(const SystemCall& call, Time until) {
  const std::size_t bytes = (std::clamp(call.integer(0), 0, FD_SETSIZE) + 63) / 64 * sizeof(long);
  std::array<fd_set, 3> asked{};
  const auto copy = [&](bool back) {
    for (std::size_t i = 0; i < asked.size(); ++i) {
      if (auto* given = call.pointer<fd_set>(i + 1)) {
        std::memcpy(back ? given : &asked[i], back ? &asked[i] : given, bytes);
      }
    }
  };
  copy(false);
  return look_until(until, [&] {
    timeval none{};
    copy(true);
    return sys(SYS_select, call.words[0], call.words[1], call.words[2], call.words[3], &none);
  });
}

Answer answer_descriptor_wait(const SystemCall& call) {
  const auto poll_now = [&] { return sys(SYS_poll, call.words[0], call.words[1], 0); };
  switch (call.number) {
    case SYS_poll:
      return look_until(after_milliseconds(call.integer(2)), poll_now);
    case SYS_ppoll:
      return look_until(deadline_after(call.pointer<timespec>(2)), poll_now);
    case SYS_select: {
      const auto* limit = call.pointer<timeval>(4);
      const timespec exact = limit ? timespec{limit->tv_sec, limit->tv_usec * 1000} : timespec{};
      return select_call(call, limit ? deadline_after(&exact) : never);
    }
    case SYS_pselect6:
      return select_call(call, deadline_after(call.pointer<timespec>(4)));
    case SYS_epoll_wait:
    case SYS_epoll_pwait:
      return look_until(after_milliseconds(call.integer(3)), [&] {
        return sys(SYS_epoll_wait, call.words[0], call.words[1], call.words[2], 0);
      });
    case SYS_read:
    case SYS_recvfrom:
    case SYS_recvmsg: {
      pollfd polled{.fd = call.integer(0), .events = POLLIN};
      const auto is_ready = [&] { return sys(SYS_poll, &polled, 1, 0); };
      if (is_ready() == 0 && (sys(SYS_fcntl, polled.fd, F_GETFL) & O_NONBLOCK) == 0) {
        look_until(never, is_ready);
      }
      return {};
    }
    case SYS_pause:
    case SYS_rt_sigsuspend:
    case SYS_rt_sigtimedwait:
      wait(never, nullptr, false);
      return -EINTR;
    default:
      return {};
  }
}

}  // namespace

void sleep_until(Time time) {
  wait(time, nullptr, true);
}

void spin_until(Time time) {
  wait(time, nullptr, false);
}

void make_main_thread() {
  the<Threads>().main = the<Threads>().running;
}

bool is_main_thread() {
  return the<Threads>().main == the<Threads>().running;
}

bool main_thread_sleeps() {
  return the<Threads>().main != nullptr && the<Threads>().main->sleeps;
}

void run_on_main_stack(void (*errand)()) {
  if (auto& threads = the<Threads>(); threads.main == nullptr || is_main_thread()) {
    errand();
  } else {
    threads.errand = errand;
    guest_switch_stacks(&threads.errand_stack, threads.main->stack);
  }
}

bool has_other_threads() {
  return the<Threads>().all.size() > 1;
}

/// The thread begins by returning from a copy of the signal frame in which `clone` was trapped.
long start_thread(const SystemCall& clone) {
  struct FirstFrame {
    std::uint32_t sse_control = 0x1F80;
    std::uint32_t x87_control = 0x37F;
    std::array<long, 6> kept_registers{};
    void (*returns_to)() = guest_restorer;
    ucontext_t context{};
  };
  auto& threads = the<Threads>();
  if (threads.all.size() == most_threads) {
    return -EAGAIN;
  }
  const long top = clone.words[1];
  auto* frame =
      new (std::bit_cast<void*>((top - 256 - long{sizeof(FirstFrame)}) & -16L)) FirstFrame;
  std::memcpy(&frame->context, clone.context, offsetof(ucontext_t, uc_sigmask) + sizeof(long));
  frame->context.uc_mcontext.fpregs = nullptr;
  frame->context.uc_mcontext.gregs[REG_RSP] = top;
  frame->context.uc_mcontext.gregs[REG_RAX] = 0;
  const long flags = clone.words[0];
  const long id = virtual_process() + ++threads.started;
  threads.all.push_back(
      {.id = id,
       .stack = frame,
       .thread_pointer = clone.words[4],
       .id_word = (flags & CLONE_CHILD_CLEARTID) != 0 ? clone.pointer<int>(3) : nullptr});
  if ((flags & CLONE_PARENT_SETTID) != 0) {
    *clone.pointer<int>(2) = static_cast<int>(id);
  }
  return id;
}

void drop_other_threads() {
  make_main_thread();
  the<Threads>().all.remove_if([](const Thread& each) { return &each != the<Threads>().running; });
}

Answer answer_thread_call(const SystemCall& call) {
  switch (call.number) {
    case SYS_futex:
      return futex_call(call);
    case SYS_gettid:
      return the<Threads>().running->id;
    case SYS_exit:
      return end_thread(call.integer(0));
    case SYS_sched_yield:
      wait(now(), nullptr, false);
      note_spin(millisecond / 4);
      return 0;
    case SYS_set_robust_list:
    case SYS_rseq:
      return 0;
    default:
      return waits_for_real() ? Answer() : answer_descriptor_wait(call);
  }
}

}  // namespace playproof::guest
