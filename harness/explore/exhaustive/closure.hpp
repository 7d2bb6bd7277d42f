#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "explore/exhaustive/abstraction.hpp"
#include "explore/exhaustive/frontier.hpp"
#include "explore/observe/twins.hpp"

namespace playproof {

/// Which state leads to which, for the analysis of dead ends.
struct Graph {
  using Edges = std::vector<std::pair<StateId, StateId>>;

  Edges edges;
  /// Moves that end in a fleeting cell which another state holds. They may not lead where it does.
  Edges doubtful_edges;
  /// The states with a move that meets the goal.
  std::vector<StateId> winners;
};

/// What earlier searches for one goal have shown about cells, so that later ones can stop early.
struct KnownCells {
  /// Cells, at the first resolution, from which the goal has been reached.
  HashSet winnable;
  /// For each resolution, the cells of searches that ended `exhausted`.
  std::vector<HashSet> hopeless;
};

/// Moves that got somewhere new from one state of a cell, though the search had not from another.
struct Gap {
  Route from;
  /// To the state that stands for that cell.
  Route holder;
  /// Each with its ticks.
  std::vector<std::pair<Move, int>> moves;
};

inline constexpr std::uint64_t fleeting_key = 0;

/// One search at one resolution: it tries every move from every state that it keeps, and keeps
/// each state whose cell is new. It is *closed* when none is left to try.
class Closure {
 public:
  /// Both `known` and `graph` may be null. A graph is filled in.
  Closure(Explorer& explorer, Abstraction& abstraction, int fineness, const KnownCells* known,
          Graph* graph = nullptr);
  Closure(const Closure&) = delete;
  Closure& operator=(const Closure&) = delete;
  ~Closure();

  /// Also sets out from this node.
  StateId seed(NodeId node, StateId before = no_state);
  /// And from those on the way to it, since the origin.
  void seed_path(NodeId end);
  /// Goes on until about `ticks` more have been played, a goal is met or nothing is left.
  void run(std::int64_t ticks);

  bool closed() const { return closed_; }
  int fineness() const { return fineness_; }
  std::int64_t ticks() const { return ticks_; }
  std::size_t bytes() const;
  const std::vector<KeptState>& states() const { return states_; }
  /// Each state's `exact_key`, or `fleeting_key`, if cells are known or there is a graph.
  const std::vector<std::uint64_t>& keys() const { return keys_; }
  /// Those that showed a part which had not been seen in their situation.
  const std::vector<StateId>& novel_states() const { return novel_states_; }
  /// The one with the most progress, or else the latest; `no_node` if there is none.
  NodeId furthest() const;
  /// The first that it kept in a cell which is known to be winnable, or `no_node`.
  NodeId winnable() const { return winnable_; }

  // For a Challenge.
  /// A move back into the cell with this key is no way on.
  void bar(std::uint64_t key) { barred_key_ = key; }
  /// Goes to a node, from which `stray` then plays on.
  void begin_walk(NodeId node, StateId state = no_state);
  /// Plays any move, and keeps its end if that is in a new cell, which opens the closure again.
  /// Gives the key of that cell, or nothing if play may not go on.
  std::optional<std::uint64_t> stray(const Move& move, int ticks);
  /// Opens it again at the origin, and keeps each state that `twins` finds to add something.
  void retrace(Twins& twins);
  /// Opens it again at a state in which something that no cell shows has changed. Every cell is
  /// tried once more from there on, and once for each value of `standing`, if there is one.
  void seed_aged(NodeId node, std::function<std::uint64_t()> standing = nullptr);
  /// Keeps no more twins or aged states, and drops those that are yet to be tried.
  void drop_twins();
  /// The executor's ticks at the latest twin that took a count further.
  std::int64_t ticks_at_count() const { return ticks_at_count_; }
  /// The latest since the last call.
  std::optional<Gap> take_gap() { return std::exchange(gap_, std::nullopt); }

 private:
  /// The end of a walk: from its last state in a known cell on.
  struct Stretch {
    std::int64_t depth = 0;
    NodeId holder = no_node;
    std::vector<std::pair<Move, int>> moves;
  };

  template <class Step>
  bool play(const Move& move, int ticks, Step step);
  void expand(StateId id);
  void try_move(const Move& move);
  bool arrive(const Likeness& like);
  bool admits(const Likeness& like);
  bool admits_twin(const Likeness& like);
  StateId add_state();
  void enter(const Likeness& like);
  void enter_twin(const Likeness& like);
  void close(StateId id);
  void note_gap();
  bool is_hopeless(const Likeness& like) const;

  Explorer* explorer_;
  Executor* executor_;
  Objective* objective_;
  Abstraction* abstraction_;
  const KnownCells* known_;
  Graph* graph_;
  int fineness_;

  std::vector<KeptState> states_;
  Cells cells_;
  Frontier frontier_{states_};
  std::vector<std::uint64_t> keys_;
  std::vector<StateId> novel_states_;
  std::size_t guide_;
  std::int64_t ticks_ = 0;
  std::int64_t ticks_at_count_ = 0;
  bool closed_ = true;
  NodeId winnable_ = no_node;
  /// One novel state of each run is offered to the other strategies.
  bool may_offer_ = false;

  Twins* twins_ = nullptr;
  /// Each with the holder of its cell, in order. Those before `first_twin_` have been dropped.
  std::vector<std::pair<StateId, StateId>> twin_states_;
  std::size_t first_twin_ = 0;
  /// For each age that is still tried, from the first on.
  std::vector<std::function<std::uint64_t()>> standings_;
  std::size_t first_age_ = 1;
  HashSet aged_cells_;
  std::optional<std::uint64_t> barred_key_;
  Stretch stretch_;
  std::optional<Gap> gap_;

  // The expansion in progress.
  Moves moves_;
  StateId from_ = no_state;
  std::uint16_t age_ = 0;
  std::uint64_t origin_cell_ = 0;
  bool keeps_children_ = true;
  const Move* move_ = nullptr;
  int move_tick_ = 0;
};

}  // namespace playproof
