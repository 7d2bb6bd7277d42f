#pragma once

#include <bitset>
#include <vector>

#include "explore/corpus/hash_map.hpp"
#include "explore/observe/field_reader.hpp"
#include "explore/observe/memory.hpp"

namespace playproof {

/// Tells which states are *twins*: they share a cell with another, and differ from it in what the
/// cell leaves out. It minds only the fields that a move leaves alone, as where a waiting body
/// stands, and the words of a foreign game's memory that seldom change: a difference in one of
/// those may lie dormant for longer than any random walk goes on.
class Twins {
 public:
  Twins(const Instance& instance, const Leaves& leaves, MemoryReader& memory)
      : reader_(instance, leaves.main()), memory_(memory.hides_state() ? &memory : nullptr) {}

  /// The states that are shown before any `adds` set the grain of each field.
  void sample();
  /// Notes that moves begin from the present state.
  void set_out();
  /// Whether the present state is the first of its cell, or the first there with some field in some
  /// band, or with its memory.
  bool adds(std::uint64_t cell);
  /// Whether that state was the first of its cell with some count, as of laps, at its value.
  bool is_counting() const { return is_counting_; }
  std::size_t bytes() const {
    return bytes_of_table(index_) + bytes_of_table(memories_) +
           2 * seen_.capacity() * sizeof(Bands);
  }

 private:
  static constexpr std::size_t bands_of_a_field = 4;
  static constexpr std::size_t most_fields = 64;
  using Bands = std::bitset<bands_of_a_field * most_fields>;

  struct Range {
    double lowest = 0;
    double highest = 0;
    bool tracked = false;

    std::size_t band_of(double value) const;
  };
  /// A field that has been seen to change.
  struct Tracked {
    std::size_t leaf = 0;
    double at_outset = 0;
    std::int64_t changes = 0;
  };

  void read();
  bool adds_memory(std::uint64_t cell);

  FieldReader reader_;
  std::vector<Range> ranges_;
  std::vector<Tracked> tracked_;
  std::int64_t moves_ = 0;
  HashIndex index_;
  std::vector<Bands> seen_;

  /// Null if the fields show everything.
  MemoryReader* memory_;
  /// The first state that was sampled, that at the outset, and the present one.
  std::optional<SavedState> first_;
  SavedState outset_;
  SavedState now_;
  /// For each word, in how many moves it has changed.
  HashIndex word_changes_;
  HashSet memories_;
  bool is_counting_ = false;
};

}  // namespace playproof
