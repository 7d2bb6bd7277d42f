#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include <link.h>

// Whose are the program and the shared libraries of this process.
namespace playproof::snapshots {

using Range = std::span<std::byte>;

inline bool contains(Range range, const void* address) {
  return address >= range.data() && address < range.data() + range.size();
}

inline std::byte* byte_at(std::uintptr_t address) {
  return reinterpret_cast<std::byte*>(address);  // NOLINT(performance-no-int-to-ptr)
}

struct Module {
  enum class Kind : std::uint8_t {
    program,
    /// One that the games name, or one from outside the system's folders that such a one needs.
    game_library,
    /// What it allocates while a game runs is the game's, though its variables are not.
    cxx_library,
    /// What these two allocate while a game runs may be the game's or their own.
    c_library,
    stateless_library,
    other,
  };

  Kind kind = Kind::other;
  const char* path = "";
  std::uintptr_t bias = 0;
  std::span<const ElfW(Phdr)> segments;
  Range code;
  /// Those of the first thread.
  Range thread_variables;

  Range range_of(const ElfW(Phdr) & segment) const {
    return {byte_at(bias + segment.p_vaddr), segment.p_memsz};
  }
  std::span<const ElfW(Dyn)> dynamic_entries() const;
  /// 0 if there is none.
  std::uintptr_t dynamic_entry(int tag) const;
};

/// Call this once. `libraries` are those that the games name, such as "libbox2d" or
/// "libbox2d.so.2".
void note_modules(std::span<const std::string_view> libraries);
/// Those that were loaded then.
std::span<const Module> modules();

// Neither allocates.
Module::Kind kind_of_code(const void* address);
bool is_called_by_game_library();

}  // namespace playproof::snapshots
