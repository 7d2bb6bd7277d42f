#pragma once

#include <limits>
#include <queue>

#include "playproof/rng.hpp"

#include "explore/corpus/tree.hpp"
#include "explore/observe/cells.hpp"

namespace playproof {

/// A state that one resolution has kept.
struct KeptState {
  NodeId node = no_node;
  /// The one from which it was found.
  StateId parent = no_state;
  /// Not 0 if it comes after a value that no cell shows has changed. Each such change has a number.
  std::uint16_t age = 0;
  /// Its moves are yet to be tried.
  bool open = true;
};

/// Chooses which open state to try next. Every open state is chosen in the end, so the order
/// decides how soon a goal is found, but not whether.
///
/// Three orders take turns, as each is hopeless where another is good: the most novel first; the
/// furthest on first; and a dive, which follows progress from one state and, when it stalls, starts
/// again from further and further back along the best route.
class Frontier {
 public:
  explicit Frontier(const std::vector<KeptState>& states) : states_(&states) {}

  void add(StateId state, int staleness);
  void add(StateId state, int staleness, double progress);
  /// `no_state` when none is open.
  StateId next();

  /// For when progress has come to mean something else.
  void forget_progress();
  /// The state with the most progress, if any had some.
  StateId best() const { return best_; }
  std::size_t bytes() const;

 private:
  /// The least comes first.
  struct Entry {
    float first = 0;
    float second = 0;
    StateId state = 0;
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
  StateId take(Queue<Order>& queue);
  StateId next_of_dive();
  StateId back_off();

  const std::vector<KeptState>* states_;
  Queue<OldestFirst> by_novelty_;
  Queue<OldestFirst> by_progress_;
  Queue<NewestFirst> dive_;

  StateId best_ = no_state;
  double best_progress_ = no_progress;
  std::uint64_t turns_since_best_ = 0;

  bool diving_ = false;
  double dive_progress_ = no_progress;
  std::uint32_t dive_stall_ = 0;
  std::uint32_t failed_dives_ = 0;
  Rng rng_{1};
};

}  // namespace playproof
