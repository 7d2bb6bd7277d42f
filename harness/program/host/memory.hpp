#pragma once

#include <array>
#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include "playproof/detail/address_space.hpp"

#include "platform/descriptor.hpp"

namespace playproof {

/// The memory of a process that is paused. Each page is fetched once.
class ProcessMemory {
 public:
  /// Each throws MachineLacks if the kernel allows no access at all.
  bool read(pid_t process, std::uintptr_t address, std::span<std::byte> bytes);
  bool write(pid_t process, std::uintptr_t address, std::span<const std::byte> bytes);
  /// Null if it is not mapped.
  const std::byte* page_at(pid_t process, std::uintptr_t address);
  /// The process has run.
  void forget();

 private:
  static constexpr std::size_t page_bytes = AddressSpace::page_bytes;
  using Page = std::array<std::byte, page_bytes>;

  int file_of(pid_t process);

  Descriptor file_;
  std::unordered_map<std::uintptr_t, const std::byte*> fetched_;
  std::vector<std::unique_ptr<Page>> pages_;
};

}  // namespace playproof
