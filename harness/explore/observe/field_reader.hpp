#pragma once

#include <span>
#include <vector>

#include "playproof/detail/instance.hpp"

#include "explore/observe/leaves.hpp"

namespace playproof {

/// The values of some leaves of a game's fields, and which have changed since the last reading.
class FieldReader {
 public:
  /// An item that has just come to life has changed, even if its value is 0.
  struct Change {
    std::size_t leaf = 0;
    double from = 0;
    double to = 0;
  };

  FieldReader(const Instance& instance, std::span<const Leaf> leaves);

  std::span<const Leaf> leaves() const { return leaves_; }
  std::span<const double> values() const { return values_; }
  bool is_live(std::size_t leaf) const { return live_[leaf] != 0; }
  /// It costs little more than comparing the state's bytes, as most leaves seldom change.
  std::span<const Change> read();

 private:
  /// Eight bytes of the fields, and where the leaves that depend on them lie in `readers_`.
  struct Word {
    std::uint64_t bits = 0;
    std::uint32_t offset = 0;
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };

  const Instance* instance_;
  std::span<const Leaf> leaves_;
  std::vector<double> values_;
  std::vector<std::uint8_t> live_;
  std::vector<Word> words_;
  std::vector<std::uint32_t> readers_;
  std::vector<Change> changes_;
};

}  // namespace playproof
