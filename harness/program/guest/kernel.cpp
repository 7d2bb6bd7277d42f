#include "program/guest/kernel.hpp"

#include <fcntl.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

// The restorer's bytes are those by which unwinders know a signal's frame.
asm(R"(
  .pushsection .text
  .globl guest_system_call, guest_restorer, guest_gateway_end
  .hidden guest_system_call, guest_restorer, guest_gateway_end
guest_system_call:
  .cfi_startproc
  movq %rdi, %rax
  movq %rsi, %r11
  movq (%r11), %rdi
  movq 8(%r11), %rsi
  movq 16(%r11), %rdx
  movq 24(%r11), %r10
  movq 32(%r11), %r8
  movq 40(%r11), %r9
  syscall
  ret
  .cfi_endproc
  nop
guest_restorer:
  movq $15, %rax
  syscall
  ud2
guest_gateway_end:
  .popsection
)");

namespace playproof::guest {

std::string link_target(const std::string& path) {
  static std::array<char, 4096> target;
  const long size = sys(SYS_readlink, path.c_str(), target.data(), target.size());
  return {target.data(), static_cast<std::size_t>(std::max(0L, size))};
}

std::string descriptor_path(long descriptor) {
  return "/proc/self/fd/" + std::to_string(descriptor);
}

std::string read_all(long descriptor, long offset) {
  static std::array<char, 16'384> block;
  std::string bytes;
  for (long size = 0;
       (size = sys(SYS_pread64, descriptor, block.data(), block.size(), offset)) > 0;) {
    bytes.append(block.data(), size);
    offset += size;
  }
  return bytes;
}

void write_all(long descriptor, std::string_view bytes) {
  for (long size = 0;
       !bytes.empty() && (size = sys(SYS_write, descriptor, bytes.data(), bytes.size())) > 0;) {
    bytes.remove_prefix(size);
  }
}

long as_own_descriptor(long descriptor) {
  if (descriptor < 0) {
    return descriptor;
  }
  const long own = sys(SYS_fcntl, descriptor, F_DUPFD_CLOEXEC, protocol::first_own_descriptor);
  sys(SYS_close, descriptor);
  return own;
}

std::uint64_t mixed(std::uint64_t a, std::uint64_t b) {
  std::uint64_t bits = (std::rotl(a, 23) ^ b) + 0x9E3779B97F4A7C15U;
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31U);
}

std::uint64_t digest_of(const void* bytes, std::size_t size, std::uint64_t so_far) {
  return bytes == nullptr ? so_far : mixed(so_far, XXH3_64bits(bytes, size));
}

}  // namespace playproof::guest
