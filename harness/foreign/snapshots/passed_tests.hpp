#pragma once

#include <atomic>
#include <cstddef>
#include <span>
#include <string_view>

namespace playproof::snapshots {

/// The games whose snapshots have passed their test, in this process or in any that it forks. The
/// test begins a game three times, which each worker would otherwise pay for.
class PassedTests {
 public:
  /// It lasts as long as the process.
  PassedTests();

  bool has(std::string_view game) const;
  void add(std::string_view game);

 private:
  /// Hashes of names. One may push another out, whose game is then tested again.
  std::span<std::atomic<std::size_t>> slots_;
};

}  // namespace playproof::snapshots
