#pragma once

#include <array>
#include <limits>
#include <vector>

#include "playproof/search_likeness.hpp"

#include "explore/corpus/hash_map.hpp"

namespace playproof {

/// The states of one resolution are numbered in the order in which they are kept.
using StateId = std::uint32_t;
inline constexpr StateId no_state = std::numeric_limits<StateId>::max();

/// A state's cell and merits as one hash.
std::uint64_t exact_key(const Likeness& like);

/// Which cells a search has been in, and how well off it was there.
class Cells {
 public:
  /// With `dominance` off, states that differ in merit count as different cells.
  explicit Cells(bool dominance) : dominance_(dominance) {}

  /// The state that makes this state needless; or else `newcomer`, which is then entered.
  StateId claim(const Likeness& like, StateId newcomer);
  /// The states that the last newcomer has made needless.
  const std::vector<StateId>& outdone() const { return outdone_; }

  /// Counts a new state's parts, and returns 0 if one is novel, or more the staler they all are.
  int staleness(const Likeness& like);

  std::size_t bytes() const;

 private:
  static constexpr std::uint32_t no_holder = std::numeric_limits<std::uint32_t>::max();

  /// One of a cell's undominated states. They form a chain, the latest first.
  struct Holder {
    std::array<std::int32_t, Likeness::max_merits> merits{};
    std::uint64_t gains = 0;
    StateId state = no_state;
    std::uint32_t next = no_holder;

    bool as_good_as(const Holder& other) const;
  };

  StateId claim_by_merit(const Likeness& like, StateId newcomer);

  bool dominance_;
  HashIndex plain_;
  /// For each cell with merits, its first holder.
  HashIndex fronts_;
  std::vector<Holder> holders_;
  HashIndex part_counts_;
  std::vector<StateId> outdone_;
};

}  // namespace playproof
