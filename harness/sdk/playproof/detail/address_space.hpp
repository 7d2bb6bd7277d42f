// A game's memory, seen as a debugger sees it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

namespace playproof {

/// A call that is under way.
struct CallFrame {
  /// DWARF's numbers for rbx, rbp and r12 to r15, which alone outlast a call.
  static constexpr std::array<int, 6> kept_registers{3, 6, 12, 13, 14, 15};
  static constexpr int stack_register = 7;

  /// Within the instruction that calls.
  std::uintptr_t code = 0;
  std::uintptr_t stack = 0;
  std::array<std::uint64_t, kept_registers.size()> registers{};
};

/// No address can make any of these crash.
class AddressSpace {
 public:
  static constexpr std::size_t page_bytes = 4096;

  virtual int process() const = 0;
  /// While this stays the same, so does the place of each file that is loaded.
  virtual std::uint64_t layout() const = 0;
  virtual bool read(std::uintptr_t address, std::span<std::byte> bytes) const = 0;
  virtual bool write(std::uintptr_t address, std::span<const std::byte> bytes) const = 0;
  /// A copy of the page that begins there, if one is to be had cheaply. It lasts until a write.
  virtual const std::byte* page(std::uintptr_t /*address*/) const { return nullptr; }
  /// Of the thread that presents, innermost first.
  virtual std::span<const CallFrame> frames() const { return {}; }
  /// Its pointers may lead to what it has freed on its way out.
  virtual bool has_ended() const { return false; }

 protected:
  ~AddressSpace() = default;
};

/// Writes to a game's memory. It is given null for that of this very process.
using Poke = std::function<void(const AddressSpace*)>;

}  // namespace playproof
