#pragma once

#include <array>

#include <search.h>

#include "foreign/snapshots/modules.hpp"

namespace playproof::snapshots {

/// What the C library remembers from one call to the next, kept where an image can hold it.
class LibraryState {
 public:
  Range bytes() { return std::as_writable_bytes(std::span(&state_, 1)); }

  /// As in a new process.
  void reset();
  /// Leaves all of the generators' state in `bytes` or in a table of the game's, and the library
  /// with no hold on it.
  void detach();
  void attach();

  // For the stand-ins of functions whose state cannot be read and set.
  char** rest_of_tokens() { return &state_.rest_of_tokens; }
  hsearch_data* hash_table() { return &state_.hash_table; }

 private:
  struct {
    alignas(int) std::array<char, 128> table{};
    /// `table`, unless the game has given one of its own.
    char* table_in_use = nullptr;
    /// As `lcong48` takes them: the value, the multiplier and the addend.
    std::array<unsigned short, 7> congruence{};
    char* rest_of_tokens = nullptr;
    hsearch_data hash_table{};
  } state_;
  alignas(int) std::array<char, 128> spare_{};
};

extern constinit LibraryState library_state;

}  // namespace playproof::snapshots
