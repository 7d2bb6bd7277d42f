#pragma once

#include <cstdint>

namespace playproof::protocol {

/// One entry of what a program has done to files. Its path follows, and then its bytes.
struct FileEvent {
  enum class Kind : std::uint8_t {
    /// The file now holds just these bytes.
    whole,
    /// They are written at `offset`.
    patch,
    folder,
    gone,
    /// It opened for reading a file that it has written, or one that is missing.
    read,
    missed,
  };

  Kind kind = Kind::whole;
  std::uint32_t path_bytes = 0;
  std::uint64_t bytes = 0;
  std::uint64_t offset = 0;
  /// What one system call does is done all at once.
  std::int64_t call = 0;
  std::int64_t tick = 0;
};

}  // namespace playproof::protocol
