#pragma once

#include <deque>
#include <map>
#include <utility>
#include <vector>

#include "layers/reach/search/cells.hpp"
#include "layers/reach/search/chase.hpp"
#include "layers/reach/search/frontier.hpp"
#include "layers/reach/search/hints.hpp"
#include "layers/reach/search/samples.hpp"
#include "layers/reach/search/variety.hpp"

namespace playproof::reach {

/// Which node leads to which, for the analysis of dead ends.
struct Graph {
  using Edges = std::vector<std::pair<NodeId, NodeId>>;

  Edges edges;
  /// Moves that end in a fleeting cell which another state holds. They may not lead where it does.
  Edges doubtful_edges;
  /// The nodes with a move that meets the goal.
  std::vector<NodeId> winners;
};

inline constexpr std::uint64_t fleeting_key = 0;

/// One search at one resolution: it tries every move from every state that it keeps, and keeps
/// each state whose cell is new. It can be paused, and may share its session meanwhile.
class Explorer {
 public:
  /// With a `graph`, that is filled in, and meeting a goal does not settle it.
  Explorer(Session& session, Hints& hints, Chase& chase, const SearchRequest& request, int fineness,
           Graph* graph = nullptr);
  Explorer(const Explorer&) = delete;
  Explorer& operator=(const Explorer&) = delete;

  /// Also sets out from every part of this route.
  void follow_lead(Route lead);
  /// Goes on until about `ticks` more have been played, the chase is done or nothing is left.
  void run(std::int64_t ticks, std::size_t memory_bytes);

  bool closed() const { return closed_; }
  std::int64_t ticks() const { return ticks_; }
  std::size_t bytes() const;
  const Tree& tree() const { return tree_; }
  /// Each node's `exact_key`, or `fleeting_key`, if there is lore or a graph.
  const std::vector<std::uint64_t>& keys() const { return keys_; }
  /// To the state with the most progress, or else to the latest.
  Route furthest_route() const;
  /// Replays the way to some sampled states.
  std::optional<Unfaithful> audit() const { return samples_.audit(*session_, tree_); }
  std::vector<Sample> samples() const { return samples_.all(tree_); }

  // For a Challenge.
  struct Stray {
    /// None if the move was barred, or lost the round, or began it again.
    NodeId node = no_node;
    /// The node that stands for the cell in which it ended; none for a fleeting one.
    NodeId holder = no_node;
    int ticks = 0;
  };
  /// Plays any move from the present state, which is that of `from`. Its end gets a node, whether
  /// or not its cell is new; if it is, the explorer is open again.
  Stray stray(NodeId from, const Move& move, int ticks);
  /// A move that took a *twin* somewhere new: a state that was kept though `holder` has its cell.
  struct Gap {
    NodeId twin = no_node;
    NodeId holder = no_node;
    Move move;
    int ticks = 0;
  };
  /// Opens the explorer again at the end of `from`, and keeps each twin that adds to `variety`.
  void retrace(const Route& from, Variety& variety);
  /// Keeps no more twins, and drops those that are yet to be tried.
  void end_retracing();
  /// The latest since the last call.
  std::optional<Gap> take_gap() { return std::exchange(gap_, std::nullopt); }
  /// Drops the nodes that `stray` has made in vain since the tree had this size.
  void forget_strays(NodeId size);
  /// Those that showed a part which had not been seen in their situation.
  const std::vector<NodeId>& novel_nodes() const { return novel_nodes_; }
  int fineness() const { return fineness_; }
  void count_ticks(std::int64_t ticks);

 private:
  void plant(const Route& route, std::int64_t first_tick);
  NodeId add_root(NodeId before, const Route& route, std::int64_t tick);
  void restore(NodeId id);
  void expand(NodeId id);
  void try_move(NodeId id, const Move& move);
  bool judge_step();
  Likeness likeness() const;
  bool arrive(const Likeness& like);
  bool admits(const Likeness& like, NodeId from);
  void enter(NodeId id, const Likeness& like);
  bool adds_variety(const Likeness& like);
  void enter_twin(NodeId id, const Likeness& like);
  void note_gap();
  bool is_hopeless(const Likeness& like) const;
  Route route_in_progress() const;
  void hand_over_approaches();

  Session* session_;
  Instance* instance_;
  Hints* hints_;
  Chase* chase_;
  Lore* lore_;
  Graph* graph_;
  int fineness_;

  std::deque<Route> leads_;
  Tree tree_;
  StateStore states_;
  Cells cells_;
  Frontier frontier_{tree_};
  std::vector<std::uint64_t> keys_;
  std::vector<NodeId> novel_nodes_;
  std::size_t guide_ = 0;
  std::int64_t ticks_ = 0;
  bool closed_ = false;
  /// For each finding, the node of a closest approach whose route it has yet to be given.
  std::map<std::size_t, NodeId> approaches_;
  Samples samples_;
  Variety* variety_ = nullptr;
  /// Each with the holder of its cell, in order.
  std::vector<std::pair<NodeId, NodeId>> twins_;
  std::optional<Gap> gap_;
  /// For a search from a later moment, the key of the start. Going back there is no way on.
  std::optional<std::uint64_t> restart_key_;

  // The expansion in progress.
  Moves moves_;
  SavedState origin_;
  std::uint64_t origin_cell_ = 0;
  bool keeps_children_ = true;
  Input input_;
  NodeId from_ = no_node;
  const Move* move_ = nullptr;
  int move_tick_ = 0;
};

}  // namespace playproof::reach
