#pragma once

#include <map>
#include <string>
#include <vector>

#include "explore/exhaustive/closure.hpp"
#include "explore/observe/memory.hpp"

namespace playproof {

/// Finds the values that build up in a game's memory while its cell stays the same, such as a
/// door's timer, and follows each until it settles or acts. The search then goes on from there.
///
/// One that does neither within minutes, such as a count of frames or steps, is given a huge value
/// in a copy of the game. If the goal can then be reached, it is followed for much longer.
class HiddenValues {
 public:
  HiddenValues(Explorer& explorer, Closure& closure, MemoryReader& memory);

  /// Repeats a move from a node, briefly, or for as long as it builds something up.
  void try_move(NodeId node, const Move& move);

  bool has_unsettled() const { return !unsettled_.empty(); }
  /// Deals with one of those. The copy of the game may play for `ticks`.
  void test_unsettled(std::int64_t ticks);
  /// What leads to the goal and was still changing when it was last seen; empty if nothing does.
  const std::string& still_changing() const { return still_changing_; }

 private:
  /// One word, in one run of a move.
  struct Drift {
    std::uint32_t value = 0;
    std::int64_t step = 0;
    std::int64_t first_sample = 0;
    std::int64_t last_sample = 0;
    int changes = 0;
    /// Those that left the cell as it was.
    int hidden_changes = 0;
    /// It has gone both ways.
    bool erratic = false;

    bool is_hidden() const { return !erratic && 2 * hidden_changes >= changes; }
  };
  using Drifts = std::map<std::uintptr_t, Drift>;

  struct Unsettled {
    NodeId node = no_node;
    Move move;
    std::uintptr_t place = 0;
    Drift drift;
    /// It is known to lead to the goal.
    bool leads_on = false;
  };

  /// Gives the node at which `most_ticks` had passed, if it was still building something up then.
  NodeId follow(NodeId node, const Move& move, std::int64_t most_ticks, Drifts& drifts);
  bool note_changes(std::int64_t sample, bool same_cell, Drifts& drifts);
  bool is_building(std::uintptr_t place, const Drift& drift, std::int64_t sample);
  /// For the present state: tells later ones apart by which of these words have been set back.
  std::function<std::uint64_t()> standing_of(const Drifts& drifts);
  bool has_settled_anew(const Drifts& drifts);
  bool leads_to_goal(const Unsettled& value, std::int64_t ticks);

  Explorer* explorer_;
  Closure* closure_;
  MemoryReader* memory_;
  SavedState before_;
  SavedState now_;
  /// For each word that has ever changed, how often it has been followed.
  HashIndex attempts_;
  /// Places with the values at which they have settled.
  HashSet ends_;
  std::vector<Unsettled> unsettled_;
  std::string still_changing_;
  /// The latest that was followed for as long as any is, in vain.
  std::string given_up_;
};

}  // namespace playproof
