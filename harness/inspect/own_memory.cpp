#include "inspect/own_memory.hpp"

#include <bit>
#include <cstring>

#include <sys/uio.h>
#include <unistd.h>

#include "playproof/detail/game_memory.hpp"

namespace playproof {
namespace {

/// Where an address is not sure to be good, the kernel tries it.
class OwnMemory final : public AddressSpace {
 public:
  int process() const override { return getpid(); }
  std::uint64_t layout() const override { return 0; }

  bool read(std::uintptr_t address, std::span<std::byte> bytes) const override {
    return copy(bytes.data(), std::bit_cast<std::byte*>(address), bytes.size(), false);
  }
  bool write(std::uintptr_t address, std::span<const std::byte> bytes) const override {
    return copy(const_cast<std::byte*>(bytes.data()), std::bit_cast<std::byte*>(address),
                bytes.size(), true);
  }

 private:
  static bool copy(std::byte* ours, std::byte* games, std::size_t size, bool writes) {
    if (detail::game_memory != nullptr && detail::game_memory->owns({games, size})) {
      std::memcpy(writes ? games : ours, writes ? ours : games, size);
      return true;
    }
    const iovec here{ours, size};
    const iovec there{games, size};
    return (writes ? process_vm_writev : process_vm_readv)(getpid(), &here, 1, &there, 1, 0) ==
           static_cast<ssize_t>(size);
  }
};

}  // namespace

const AddressSpace& or_own_memory(const AddressSpace* space) {
  static constinit const OwnMemory own;
  return space != nullptr ? *space : own;
}

}  // namespace playproof
