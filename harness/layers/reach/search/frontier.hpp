#pragma once

#include <limits>
#include <queue>

#include "playproof/rng.hpp"

#include "layers/reach/search/tree.hpp"

namespace playproof::reach {

/// Chooses which open node to try next. Every open node is chosen in the end, so the order decides
/// how soon a goal is found, but not whether.
///
/// Three orders take turns, as each is hopeless where another is good: the most novel first; the
/// furthest on first; and a dive, which follows progress from one node and, when it stalls, starts
/// again from further and further back along the best route.
class Frontier {
 public:
  explicit Frontier(const Tree& tree) : tree_(&tree) {}

  void add(NodeId node, int staleness);
  void add(NodeId node, int staleness, double progress);
  /// `no_node` when none is open.
  NodeId next();

  /// For when progress has come to mean something else.
  void forget_progress();
  /// The node with the most progress, if any had some.
  NodeId best() const { return best_; }
  std::size_t bytes() const;

 private:
  /// The least comes first.
  struct Entry {
    float first = 0;
    float second = 0;
    NodeId node = 0;
  };
  struct OldestFirst {
    bool operator()(const Entry& a, const Entry& b) const;
  };
  struct NewestFirst {
    bool operator()(const Entry& a, const Entry& b) const;
  };
  template <class Order>
  using Queue = std::priority_queue<Entry, std::vector<Entry>, Order>;

  static constexpr double no_progress = std::numeric_limits<double>::lowest();

  template <class Order>
  NodeId take(Queue<Order>& queue);
  NodeId next_of_dive();
  NodeId back_off();

  const Tree* tree_;
  Queue<OldestFirst> by_novelty_;
  Queue<OldestFirst> by_progress_;
  Queue<NewestFirst> dive_;

  NodeId best_ = no_node;
  double best_progress_ = no_progress;
  std::uint64_t turns_since_best_ = 0;

  bool diving_ = false;
  double dive_progress_ = no_progress;
  std::uint32_t dive_stall_ = 0;
  std::uint32_t failed_dives_ = 0;
  Rng rng_{1};
};

}  // namespace playproof::reach
