#pragma once

#include <array>
#include <vector>

#include "playproof/search_likeness.hpp"

#include "layers/reach/search/tree.hpp"

namespace playproof::reach {

/// A state's cell and merits as one hash.
std::uint64_t exact_key(const Likeness& like);

/// Which cells a search has been in, and how well off it was there.
class Cells {
 public:
  /// With `dominance` off, states that differ in merit count as different cells.
  explicit Cells(bool dominance) : dominance_(dominance) {}

  /// The node that makes this state needless; or else `newcomer`, which is then entered.
  NodeId claim(const Likeness& like, NodeId newcomer);
  /// The nodes that the last newcomer has made needless.
  const std::vector<NodeId>& outdone() const { return outdone_; }

  /// Counts a new state's parts, and returns 0 if one is novel, or more the staler they all are.
  int staleness(const Likeness& like);

  std::size_t bytes() const;

 private:
  static constexpr std::uint32_t no_holder = std::numeric_limits<std::uint32_t>::max();

  /// One of a cell's undominated states. They form a chain, the latest first.
  struct Holder {
    std::array<std::int32_t, Likeness::max_merits> merits{};
    std::uint64_t gains = 0;
    NodeId node = no_node;
    std::uint32_t next = no_holder;

    bool as_good_as(const Holder& other) const;
  };

  NodeId claim_by_merit(const Likeness& like, NodeId newcomer);

  bool dominance_;
  HashTable plain_;
  /// For each cell with merits, its first holder.
  HashTable fronts_;
  std::vector<Holder> holders_;
  HashTable part_counts_;
  std::vector<NodeId> outdone_;
};

}  // namespace playproof::reach
