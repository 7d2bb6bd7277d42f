#pragma once

#include <span>
#include <vector>

#include "layers/reach/search/field_habits.hpp"

namespace playproof::reach {

/// The value of every leaf of a game's fields, and which have changed since the last reading.
class Gauges {
 public:
  struct Change {
    std::size_t leaf = 0;
    double from = 0;
    double to = 0;
  };

  explicit Gauges(const Instance& instance);

  const std::vector<Leaf>& leaves() const { return leaves_; }
  std::span<const double> values() const { return values_; }
  /// It costs little more than comparing the state's bytes, as most leaves seldom change.
  std::span<const Change> read();

 private:
  /// Eight bytes of the fields, and the leaves that depend on them.
  struct Word {
    std::size_t offset = 0;
    std::uint64_t bits = 0;
    std::vector<std::size_t> leaves;
  };

  static std::uint64_t bits_at(Field fields, std::size_t offset);

  const Instance* instance_;
  std::vector<Leaf> leaves_;
  std::vector<double> values_;
  std::vector<Word> words_;
  std::vector<Change> changes_;
};

}  // namespace playproof::reach
