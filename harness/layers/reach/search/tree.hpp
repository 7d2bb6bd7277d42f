#pragma once

#include <cstdint>
#include <deque>
#include <limits>
#include <vector>

#include "playproof/search_moves.hpp"

#include "core/tape/route.hpp"
#include "layers/reach/search/hash_table.hpp"
#include "layers/reach/search/state_store.hpp"

namespace playproof::reach {

using NodeId = std::uint32_t;
inline constexpr NodeId no_node = std::numeric_limits<NodeId>::max();

/// Gives `input` the events with which `move` begins.
void begin_move(const Move& move, Input& input);

/// Calls `step(tick)` for each tick of a move, counted from 1, with its events applied to `input`,
/// until it returns false or `ticks` have passed.
template <class Step>
void play_move(const Move& move, int ticks, Input& input, Step step) {
  begin_move(move, input);
  auto next = move.events.begin();
  for (int tick = 0; tick < ticks; ++tick) {
    for (; next != move.events.end() && next->tick <= tick; ++next) {
      input.apply(next->event);
    }
    const bool go_on = step(tick + 1);
    input.end_tick();
    if (!go_on) {
      return;
    }
  }
}

/// The states that a search has kept, and how it came to each.
class Tree {
 public:
  struct Node {
    /// For a root, the root before it on the same route.
    NodeId parent = no_node;
    /// The index of its move, or of its root.
    std::uint32_t way = 0;
    std::int32_t ticks = 0;
    /// If none, the parent's is kept and the move is played again.
    StateStore::Handle state = StateStore::none;
    bool root = false;
    /// Its moves are yet to be tried.
    bool open = true;
  };

  /// A moment `ticks` into `route`, which must outlive the tree, with `input` held.
  NodeId add_root(NodeId before, const Route& route, std::int64_t ticks, const Input& input);
  NodeId add_child(NodeId parent, const Move& move, int ticks);

  void cut_back(NodeId size) { nodes_.resize(size); }

  Node& operator[](NodeId id) { return nodes_[id]; }
  const Node& operator[](NodeId id) const { return nodes_[id]; }
  NodeId size() const { return static_cast<NodeId>(nodes_.size()); }
  std::size_t bytes() const;

  const Move& move_to(NodeId id) const { return moves_[nodes_[id].way].move; }
  /// What is held at a node.
  const Input& input_at(NodeId id) const;
  /// From the start. Neither runs any game code, so they serve after a crash.
  Route route_to(NodeId id) const;
  Route route_through(NodeId id, const Move& move, int ticks) const;

 private:
  struct Root {
    const Route* route = nullptr;
    std::int64_t ticks = 0;
    Input input;
  };
  struct KnownMove {
    Move move;
    Input input_after;
  };

  std::vector<Node> nodes_;
  std::deque<Root> roots_;
  std::deque<KnownMove> moves_;
  HashTable move_index_;
};

}  // namespace playproof::reach
