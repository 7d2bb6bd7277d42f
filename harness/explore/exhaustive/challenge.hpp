#pragma once

#include <vector>

#include "explore/exhaustive/hidden_values.hpp"

namespace playproof {

/// Doubts a closure, by what its cells and moves leave out. Whatever new cell turns up opens it
/// again.
///
/// 1. It sweeps its states with every class of input, and follows the hidden values that build up.
/// 2. It has the closure retrace its cells with twins.
/// 3. It takes random walks by the game's moves and by every control, which do not stop in known
/// cells.
/// 4. It tests the values that never settled.
class Challenge {
 public:
  struct Effort {
    /// What the search has taken. Each part may take about as many.
    std::int64_t searched_ticks = 0;
    /// Random play that has been done already, and counts toward the walks.
    std::int64_t played_ticks = 0;
    /// More states to sweep, as those of a finer resolution.
    std::vector<NodeId> sites;
    bool tests_unsettled = true;
  };

  Challenge(Explorer& explorer, Abstraction& abstraction, Closure& closure, Effort effort);
  Challenge(const Challenge&) = delete;
  Challenge& operator=(const Challenge&) = delete;
  ~Challenge() { closure_->drop_twins(); }

  /// Goes on for about so many ticks.
  void run(std::int64_t ticks);
  bool is_over() const { return is_over_; }
  const std::string& still_changing() const { return hidden_values_.still_changing(); }

 private:
  StateId any_state();
  bool has_sweeping_left();
  void sweep();
  void retrace();
  void walk();
  Move next_move(const Move* last, double raw_share);

  Explorer* explorer_;
  Abstraction* abstraction_;
  Closure* closure_;
  Rng* rng_;
  MemoryReader memory_;
  HiddenValues hidden_values_;
  Twins twins_;

  std::vector<NodeId> sites_;
  std::size_t swept_sites_ = 0;
  /// The closure's novel states before this one are among the sites.
  std::size_t listed_states_ = 0;
  /// The moves that are yet to be tried at the present site.
  std::vector<Move> site_moves_;
  NodeId site_ = no_node;

  // The ticks that are left for each part.
  std::int64_t sweeping_ticks_;
  std::int64_t least_sweeping_ticks_;
  std::int64_t retracing_ticks_;
  std::int64_t walking_ticks_;
  /// For going through the cells again from one aged state.
  std::int64_t aged_ticks_;
  /// When the closure's twins or aged states are dropped.
  std::int64_t twins_until_ = 0;
  std::int64_t counting_until_ = 0;
  bool tests_unsettled_;
  bool is_over_ = false;
  Moves offered_;
};

}  // namespace playproof
