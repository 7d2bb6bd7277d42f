// The guest is preloaded into every process of a program, and starts before any other library.
#include <charconv>

#include <sys/prctl.h>
#include <sys/resource.h>

#include "program/guest/breakpoints.hpp"
#include "program/guest/death.hpp"
#include "program/guest/descriptors.hpp"
#include "program/guest/entropy.hpp"
#include "program/guest/file_calls.hpp"
#include "program/guest/file_log.hpp"
#include "program/guest/guards.hpp"
#include "program/guest/metering.hpp"
#include "program/guest/sdl2/veil.hpp"
#include "program/guest/threads.hpp"

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" [[gnu::weak, gnu::visibility("default")]] void __asan_init();

namespace playproof::guest {
namespace {

constexpr std::array answerers{answer_clock_call,   answer_thread_call,    answer_entropy_call,
                               answer_signal_call,  answer_file_call,      answer_file_change,
                               answer_guarded_call, answer_descriptor_call};

long answer_to(const SystemCall& call) {
  for (const auto answer_from : answerers) {
    if (const Answer answer = answer_from(call)) {
      return *answer;
    }
  }
  return call.pass();
}

void on_system_call(int /*signal*/, siginfo_t* /*info*/, void* frame) {
  auto* context = static_cast<ucontext_t*>(frame);
  greg_t* in = context->uc_mcontext.gregs;
  // The kernel would only refuse such a buffer to `read` or `write`.
  if (in[REG_RAX] == SYS_read || in[REG_RAX] == SYS_write) {
    lift_veil_at(std::bit_cast<void*>(in[REG_RSI]));
  }
  const SystemCall call{
      in[REG_RAX],
      {in[REG_RDI], in[REG_RSI], in[REG_RDX], in[REG_R10], in[REG_R8], in[REG_R9]},
      context};
  const long answer = answer_to(call);
  meter_call(call, answer);
  log_call(call, answer);
  in[REG_RAX] = answer;
}

/// libc has not yet set up `getenv`.
std::string_view variable_in(char** environment, std::string_view name) {
  for (; *environment != nullptr; ++environment) {
    if (const std::string_view entry = *environment;
        entry.starts_with(name) && entry.substr(name.size()).starts_with('=')) {
      return entry.substr(name.size() + 1);
    }
  }
  return "";
}

[[gnu::constructor]] void start_guest(int /*count*/, char** arguments, char** environment) {
  find_heap_functions();
  auto& launch = the<Launch>();
  const std::string_view seed = variable_in(environment, protocol::seed_variable);
  std::from_chars(seed.begin(), seed.end(), launch.seed);
  if (const std::string_view conditions = variable_in(environment, protocol::conditions_variable);
      conditions.size() == 5) {
    std::from_chars(conditions.begin(), conditions.begin() + 3, launch.display_rate);
    launch.meters = conditions[3] == '1';
    launch.logs_files = conditions[4] == '1';
  }
  launch.stack = std::bit_cast<std::uintptr_t>(arguments);
  launch.scratch = variable_in(environment, protocol::scratch_variable);
  if (rlimit memory{};
      __asan_init != nullptr && sys(SYS_prlimit64, 0, RLIMIT_DATA, 0, &memory) == 0) {
    memory.rlim_cur = memory.rlim_max;
    sys(SYS_prlimit64, 0, RLIMIT_DATA, &memory, 0);
  }
  replace_kernel_entropy(environment);
  catch_deaths();
  set_breakpoints();
  install_handler(SIGSYS, on_system_call, 0);
  trap_cycle_counter(true);
  resume_trapping();
}

}  // namespace

void resume_trapping() {
  const long first = word_of(&guest_system_call);
  if (sys(SYS_prctl, PR_SET_SYSCALL_USER_DISPATCH, PR_SYS_DISPATCH_ON, first,
          word_of(&guest_gateway_end) - first, 0) < 0) {
    write_all(2, "playproof: this kernel cannot trap system calls; Linux 5.11 or later can\n");
    sys(SYS_exit_group, 127);
  }
}

}  // namespace playproof::guest
