#include "tracing/calls.hpp"

#include <cstring>
#include <span>

#include <link.h>

namespace playproof {
namespace {

#if defined(__aarch64__)
constexpr std::size_t call_bytes = 4;
constexpr std::size_t instruction_alignment = 4;

/// Where a BL instruction leads; 0 for any other.
std::uintptr_t target_of(const std::uint8_t* code) {
  std::uint32_t word = 0;
  std::memcpy(&word, code, sizeof word);
  return word >> 26U == 0x25
             ? reinterpret_cast<std::uintptr_t>(code) + (static_cast<std::int32_t>(word << 6U) >> 4)
             : 0;
}
#else
constexpr std::size_t call_bytes = 5;
constexpr std::size_t instruction_alignment = 1;

/// Where an x86 near call leads; 0 for any other bytes.
std::uintptr_t target_of(const std::uint8_t* code) {
  std::int32_t offset = 0;
  std::memcpy(&offset, code + 1, sizeof offset);
  return code[0] == 0xE8 ? reinterpret_cast<std::uintptr_t>(code) + call_bytes + offset : 0;
}
#endif

[[gnu::no_sanitize_address]] void scan_segment(std::uintptr_t bias, const ElfW(Phdr) & segment,
                                               TracedCalls& calls) {
  const std::uint64_t end = segment.p_vaddr + segment.p_filesz - call_bytes;
  for (std::uint64_t address = segment.p_vaddr; address <= end; address += instruction_alignment) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    const std::uintptr_t target = target_of(reinterpret_cast<const std::uint8_t*>(bias + address));
    if (const Callback callback = target == 0 ? Callback::none : callback_at(target);
        callback != Callback::none) {
      (callback == Callback::block ? calls.blocks : calls.comparisons)
          .push_back({address, site_at(bias + address + call_bytes)});
    }
  }
}

}  // namespace

TracedCalls traced_calls() {
  TracedCalls calls;
  const auto scan_program = [](dl_phdr_info* program, std::size_t /*size*/, void* found) {
    for (const ElfW(Phdr) & segment : std::span(program->dlpi_phdr, program->dlpi_phnum)) {
      if (segment.p_type == PT_LOAD && (segment.p_flags & PF_X) != 0) {
        scan_segment(program->dlpi_addr, segment, *static_cast<TracedCalls*>(found));
      }
    }
    // The program comes first, and its libraries are not traced.
    return 1;
  };
  dl_iterate_phdr(scan_program, &calls);
  return calls;
}

}  // namespace playproof
