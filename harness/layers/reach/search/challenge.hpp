#pragma once

#include <string>
#include <vector>

#include "playproof/rng.hpp"

#include "layers/reach/search/explorer.hpp"

namespace playproof::reach {

/// Doubts an explorer that has run dry. From its states it takes random walks, by the game's moves
/// and by every control, that do not stop in cells which are already known. So it meets the moves
/// that a hint leaves out, and the states that share a cell with one that they do not behave like.
/// A walk that gets to a new cell opens the explorer again. Before the walks, it has the explorer
/// retrace its cells with states that differ in what the cells leave out.
class Challenge {
 public:
  Challenge(Explorer& explorer, Session& session, Hints& hints, Chase& chase);

  Challenge(const Challenge&) = delete;
  Challenge& operator=(const Challenge&) = delete;
  ~Challenge() { explorer_->end_retracing(); }

  /// `from` is where the search set out. The caller runs the explorer, and ends the retracing.
  void retrace(const Route& from);
  /// Goes on until about `ticks` more have been played, the explorer is open or the chase is done.
  void run(std::int64_t ticks);
  std::int64_t ticks() const { return ticks_; }
  /// Which hint kept the explorer from where the latest lucky walk or twin got to, if any did.
  std::string blame();

 private:
  /// The end of a walk: from its last state in a known cell on.
  struct Stretch {
    NodeId from = no_node;
    /// The state that stands for that cell.
    NodeId holder = no_node;
    std::vector<std::pair<Move, int>> moves;
  };

  NodeId any_node();
  void go_to(NodeId node);
  Move next_move(const Move* last, double raw_share, Keys held);
  bool walk_from(NodeId node);
  /// Where the stretch leads from the present state.
  std::uint64_t end_of_stretch();
  std::string telling_field(std::uint64_t end);

  Explorer* explorer_;
  Session* session_;
  Instance* instance_;
  Hints* hints_;
  Chase* chase_;
  DefaultMoves controls_;
  Variety variety_;
  Rng rng_{1};
  std::int64_t ticks_ = 0;
  Moves offered_;
  Moves raw_{1};
  Stretch lucky_;
};

}  // namespace playproof::reach
