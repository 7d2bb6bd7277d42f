#include "platform/workers/tracee.hpp"

#include <cerrno>
#include <csignal>
#include <thread>

#include <elfutils/libdwfl.h>
#include <sys/auxv.h>
#include <sys/ptrace.h>
#include <sys/user.h>
#include <sys/wait.h>

namespace playproof {
namespace {

using namespace std::chrono_literals;

constexpr std::uint8_t int3 = 0xCC;
constexpr std::size_t deepest_stack = 1'000'000;
constexpr auto time_between_waits = 250us;
constexpr auto longest_wait_for_stop = 10s;

#if defined(__x86_64__)
constexpr bool knows_processor = true;
constexpr std::size_t counter_offset = offsetof(user_regs_struct, rip);
#else
constexpr bool knows_processor = false;
constexpr std::size_t counter_offset = 0;
#endif

std::uintptr_t program_counter(pid_t process) {
  return static_cast<std::uintptr_t>(ptrace(PTRACE_PEEKUSER, process, counter_offset, nullptr));
}

/// libdw's own search may ask a server.
int no_separate_debug_file(Dwfl_Module* /*module*/, void** /*data*/, const char* /*name*/,
                           Dwarf_Addr /*base*/, const char* /*file*/, const char* /*link*/,
                           GElf_Word /*checksum*/, char** /*found*/) {
  return -1;
}

constexpr Dwfl_Callbacks module_finders{.find_elf = dwfl_linux_proc_find_elf,
                                        .find_debuginfo = no_separate_debug_file};

int add_frame(Dwfl_Frame* frame, void* data) {
  CallStack& stack = *static_cast<CallStack*>(data);
  Dwarf_Addr address = 0;
  bool is_interrupted = false;
  if (!dwfl_frame_pc(frame, &address, &is_interrupted) || stack.size() == deepest_stack) {
    return DWARF_CB_ABORT;
  }
  stack.push_back(address - (is_interrupted ? 0 : 1));
  return DWARF_CB_OK;
}

/// Clang writes no table from addresses to units, so each is asked.
Dwarf_Die* unit_at(Dwfl_Module* module, std::uintptr_t address, Dwarf_Addr& bias) {
  Dwarf_Die* unit = nullptr;
  do {
    unit = dwfl_module_nextcu(module, unit, &bias);
  } while (unit != nullptr && dwarf_haspc(unit, address - bias) <= 0);
  return unit;
}

}  // namespace

Tracee::Tracee(pid_t process) : process_(process), modules_(dwfl_begin(&module_finders), dwfl_end) {
  if (knows_processor && modules_ && dwfl_linux_proc_report(modules_.get(), process) == 0 &&
      dwfl_report_end(modules_.get(), nullptr, nullptr) == 0 &&
      dwfl_linux_proc_attach(modules_.get(), process, true) == 0 &&
      ptrace(PTRACE_SEIZE, process, nullptr, nullptr) == 0) {
    state_ = State::running;
    interrupt();
  }
}

Tracee::~Tracee() {
  interrupt();
  if (is_held()) {
    for (const auto& [address, byte] : breakpoints_) {
      replace_byte(address, byte);
    }
    ptrace(PTRACE_DETACH, process_, nullptr, nullptr);
  }
}

std::optional<std::uintptr_t> Tracee::run_for(std::chrono::milliseconds time) {
  if (state_ == State::stopped) {
    ptrace(PTRACE_CONT, process_, nullptr, nullptr);
    state_ = State::running;
  }
  return await_stop(time);
}

std::optional<std::uintptr_t> Tracee::interrupt() {
  if (state_ != State::running) {
    return std::nullopt;
  }
  ptrace(PTRACE_INTERRUPT, process_, nullptr, nullptr);
  const std::optional<std::uintptr_t> breakpoint = await_stop(longest_wait_for_stop);
  if (state_ == State::running) {
    // Only one that has stopped can be let go, and its stop would later be taken for its end.
    kill(process_, SIGKILL);
    state_ = State::lost;
  }
  return breakpoint;
}

std::optional<std::uintptr_t> Tracee::await_stop(std::chrono::milliseconds time) {
  const auto deadline = std::chrono::steady_clock::now() + time;
  std::optional<std::uintptr_t> breakpoint;
  while (state_ == State::running && std::chrono::steady_clock::now() < deadline) {
    // Without WEXITED, its end is left for its owner to collect.
    siginfo_t stop{};
    if (waitid(P_PID, static_cast<id_t>(process_), &stop, WSTOPPED | WNOHANG) != 0) {
      state_ = State::lost;
    } else if (stop.si_pid != 0) {
      breakpoint = take_stop(stop.si_status);
    } else {
      std::this_thread::sleep_for(time_between_waits);
    }
  }
  return breakpoint;
}

std::optional<std::uintptr_t> Tracee::take_stop(int status) {
  const bool is_interruption = status >> 8 == PTRACE_EVENT_STOP;
  const std::optional<std::uintptr_t> breakpoint =
      status == SIGTRAP ? step_back_over_breakpoint() : std::nullopt;
  if (is_interruption || breakpoint) {
    state_ = State::stopped;
  } else {
    // A signal of its own, such as the faults by which snapshots watch pages.
    ptrace(PTRACE_CONT, process_, nullptr, static_cast<long>(status));
  }
  return breakpoint;
}

std::optional<std::uintptr_t> Tracee::step_back_over_breakpoint() {
  const std::uintptr_t address = program_counter(process_) - 1;
  const auto breakpoint = breakpoints_.extract(address);
  if (breakpoint.empty()) {
    return std::nullopt;
  }
  replace_byte(address, breakpoint.mapped());
  ptrace(PTRACE_POKEUSER, process_, counter_offset, address);
  return address;
}

CallStack Tracee::stack() const {
  CallStack stack;
  // Just behind a breakpoint whose signal is yet to come, it is in the middle of an instruction.
  if (state_ == State::stopped && !breakpoints_.contains(program_counter(process_) - 1)) {
    dwfl_getthread_frames(modules_.get(), process_, add_frame, &stack);
  }
  return stack;
}

std::vector<std::uintptr_t> Tracee::lines_of_function_at(std::uintptr_t address) const {
  Dwfl_Module* module = dwfl_addrmodule(modules_.get(), address);
  GElf_Off offset = 0;
  GElf_Sym symbol{};
  Dwarf_Addr bias = 0;
  Dwarf_Lines* lines = nullptr;
  std::size_t count = 0;
  if (!is_in_program(address) || dwfl_module_addrinfo(module, address, &offset, &symbol, nullptr,
                                                      nullptr, nullptr) == nullptr) {
    return {};
  }
  Dwarf_Die* unit = unit_at(module, address, bias);
  if (unit == nullptr || dwarf_getsrclines(unit, &lines, &count) != 0) {
    return {};
  }
  std::vector<std::uintptr_t> starts;
  for (std::size_t i = 0; i < count; ++i) {
    Dwarf_Addr start = 0;
    dwarf_lineaddr(dwarf_onesrcline(lines, i), &start);
    if (start + bias - (address - offset) < symbol.st_size) {
      starts.push_back(start + bias);
    }
  }
  return starts;
}

void Tracee::set_breakpoint(std::uintptr_t address) {
  if (is_in_program(address) && !breakpoints_.contains(address)) {
    if (const std::optional<std::uint8_t> byte = replace_byte(address, int3)) {
      breakpoints_[address] = *byte;
    }
  }
}

bool Tracee::is_in_program(std::uintptr_t address) const {
  return dwfl_addrmodule(modules_.get(), address) ==
         dwfl_addrmodule(modules_.get(), getauxval(AT_ENTRY));
}

std::optional<std::uint8_t> Tracee::replace_byte(std::uintptr_t address, std::uint8_t byte) const {
  errno = 0;
  const long word = ptrace(PTRACE_PEEKTEXT, process_, address, nullptr);
  if (errno != 0 || ptrace(PTRACE_POKETEXT, process_, address, (word & ~0xFFL) | byte) != 0) {
    return std::nullopt;
  }
  return static_cast<std::uint8_t>(word);
}

}  // namespace playproof
