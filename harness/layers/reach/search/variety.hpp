#pragma once

#include <bitset>
#include <vector>

#include "layers/reach/search/gauges.hpp"
#include "layers/reach/search/hash_table.hpp"

namespace playproof::reach {

/// Which values the game's own fields have had within each cell, whatever its hints say. It minds
/// only the fields that a move leaves alone, as where a waiting body stands: a difference in one of
/// those may lie dormant for longer than any random walk goes on.
class Variety {
 public:
  explicit Variety(const Instance& instance) : gauges_(instance) {}

  /// The states that are shown before any `adds` set the grain of each field.
  void sample();
  /// Notes that moves begin from the present state.
  void set_out();
  /// Whether the present state is the first of its cell, or the first with some field in some band.
  bool adds(std::uint64_t cell);
  std::size_t bytes() const { return index_.bytes() + 2 * seen_.capacity() * sizeof(Bands); }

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

  Gauges gauges_;
  std::vector<Range> ranges_;
  std::vector<Tracked> tracked_;
  std::int64_t moves_ = 0;
  HashTable index_;
  std::vector<Bands> seen_;
};

}  // namespace playproof::reach
