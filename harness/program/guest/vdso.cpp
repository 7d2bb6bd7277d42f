#include "program/guest/vdso.hpp"

#include <cstring>
#include <span>

#include <elf.h>
#include <sys/mman.h>

#include "program/guest/clock.hpp"

namespace playproof::guest {
namespace {

template <long Number>
long as_clock_call(long first, long second) {
  return answer_clock_call({Number, {first, second}}).value_or(-ENOSYS);
}

/// libc then makes the system call.
long no_random_bytes(long /*bytes*/, long /*size*/) {
  return -ENOSYS;
}

constexpr std::array<std::pair<std::string_view, long (*)(long, long)>, 4> vdso_stand_ins{
    {{"__vdso_clock_gettime", as_clock_call<SYS_clock_gettime>},
     {"__vdso_gettimeofday", as_clock_call<SYS_gettimeofday>},
     {"__vdso_time", as_clock_call<SYS_time>},
     {"__vdso_getrandom", no_random_bytes}}};

void write_jump(std::uintptr_t from, std::uintptr_t to) {
  constexpr std::size_t jump_bytes = 5;
  const auto distance = static_cast<std::int64_t>(to - from - jump_bytes);
  if (std::in_range<std::int32_t>(distance)) {
    auto* code = std::bit_cast<unsigned char*>(from);
    code[0] = 0xE9;
    std::memcpy(code + 1, &distance, jump_bytes - 1);
  }
}

}  // namespace

void take_over_vdso(std::uintptr_t base) {
  const auto& header = *std::bit_cast<const Elf64_Ehdr*>(base);
  const std::span sections(std::bit_cast<const Elf64_Shdr*>(base + header.e_shoff), header.e_shnum);
  const std::size_t bytes = header.e_shoff + sections.size_bytes();
  if (sys(SYS_mprotect, base, bytes, PROT_READ | PROT_WRITE | PROT_EXEC) < 0) {
    return;
  }
  for (const Elf64_Shdr& section : sections) {
    const std::size_t count =
        section.sh_type == SHT_DYNSYM ? section.sh_size / sizeof(Elf64_Sym) : 0;
    for (const Elf64_Sym& symbol :
         std::span(std::bit_cast<const Elf64_Sym*>(base + section.sh_offset), count)) {
      const char* name =
          std::bit_cast<const char*>(base + sections[section.sh_link].sh_offset + symbol.st_name);
      for (const auto& [known, stand_in] : vdso_stand_ins) {
        if (known == name) {
          write_jump(base + symbol.st_value, std::bit_cast<std::uintptr_t>(stand_in));
        }
      }
    }
  }
  sys(SYS_mprotect, base, bytes, PROT_READ | PROT_EXEC);
}

}  // namespace playproof::guest
