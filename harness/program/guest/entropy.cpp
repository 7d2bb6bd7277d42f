#include "program/guest/entropy.hpp"

#include <cstring>

#include <elf.h>
#include <sys/prctl.h>
#include <sys/sysinfo.h>

#include "program/guest/clock.hpp"
#include "program/guest/vdso.hpp"

namespace playproof::guest {
namespace {

std::uint64_t entropy_drawn = 0;

}  // namespace

/// libstdc++ would ask the processor.
unsigned random_device_value(void* device) PLAYPROOF_STANDS_FOR("_ZNSt13random_device9_M_getvalEv");
unsigned random_device_value(void* /*device*/) {
  return static_cast<unsigned>(next_entropy());
}

long fill_at_random(void* bytes, std::size_t size, unsigned flags)
    PLAYPROOF_STANDS_FOR("getrandom");
long fill_at_random(void* bytes, std::size_t size, unsigned /*flags*/) {
  for (std::size_t at = 0; at < size; at += sizeof(std::uint64_t)) {
    const std::uint64_t word = next_entropy();
    std::memcpy(static_cast<char*>(bytes) + at, &word, std::min(sizeof word, size - at));
  }
  return static_cast<long>(size);
}

std::uint64_t next_entropy() {
  return mixed(mixed(the<Launch>().seed, 2), ++entropy_drawn);
}

std::string entropy_bytes(std::size_t count) {
  std::string bytes(count, 0);
  fill_at_random(bytes.data(), count, 0);
  return bytes;
}

long virtual_process() {
  // No real one has such a number, so a launcher can still signal its children.
  constexpr long beyond_real = 4'194'304;
  return beyond_real + static_cast<long>(mixed(the<Launch>().seed, 3) % 1'000'000);
}

void replace_kernel_entropy(char** environment) {
  while (*environment != nullptr) {
    ++environment;
  }
  for (auto* entry = reinterpret_cast<Elf64_auxv_t*>(environment + 1); entry->a_type != AT_NULL;
       ++entry) {
    if (entry->a_type == AT_RANDOM) {
      fill_at_random(std::bit_cast<void*>(entry->a_un.a_val), 16, 0);
    } else if (entry->a_type == AT_SYSINFO_EHDR) {
      take_over_vdso(entry->a_un.a_val);
    }
  }
  asm volatile("movq %0, %%fs:0x28; movq %1, %%fs:0x30" ::"r"(next_entropy() << 8U),
               "r"(next_entropy()));
}

void trap_cycle_counter(bool traps) {
  sys(SYS_prctl, PR_SET_TSC, traps ? PR_TSC_SIGSEGV : PR_TSC_ENABLE);
}

bool emulate_cycle_counter(ucontext_t& context) {
  greg_t* registers = context.uc_mcontext.gregs;
  const auto* code = std::bit_cast<const unsigned char*>(registers[REG_RIP]);
  const bool is_plain = code[0] == 0x0F && code[1] == 0x31;
  if (!is_plain && (code[0] != 0x0F || code[1] != 0x01 || code[2] != 0xF9)) {
    return false;
  }
  static Time reads = 0;
  const Time cycles = origin_of(CLOCK_REALTIME) % (1000 * second) + 2 * now() + 64 * ++reads;
  registers[REG_RAX] = cycles & 0xFFFFFFFF;
  registers[REG_RDX] = cycles >> 32U;
  registers[REG_RCX] = is_plain ? registers[REG_RCX] : 0;
  registers[REG_RIP] += is_plain ? 2 : 3;
  return true;
}

Answer answer_entropy_call(const SystemCall& call) {
  switch (call.number) {
    case SYS_getrandom:
      return fill_at_random(call.pointer<void>(0), call.words[1], 0);
    case SYS_getpid:
      return virtual_process();
    case SYS_getppid:
      return virtual_process() - 1;
    case SYS_sched_getaffinity:
      std::memset(call.pointer<void>(2), 0, call.words[1]);
      *call.pointer<char>(2) = 1;
      return sizeof(long);
    case SYS_sched_setaffinity:
    case SYS_sched_setscheduler:
    case SYS_setpriority:
      return 0;
    case SYS_sysinfo: {
      constexpr std::uint64_t memory = std::uint64_t{4} << 30U;
      *call.pointer<struct sysinfo>(0) = {.uptime = (origin_of(CLOCK_MONOTONIC) + now()) / second,
                                          .totalram = memory,
                                          .freeram = memory / 2,
                                          .mem_unit = 1};
      return 0;
    }
    default:
      return {};
  }
}

}  // namespace playproof::guest
