#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "explore/corpus/hash_map.hpp"
#include "explore/corpus/trail.hpp"

namespace playproof {

using NodeId = std::uint32_t;
inline constexpr NodeId no_node = std::numeric_limits<NodeId>::max();

/// The states that play may go back to, and the input that leads to each. It holds no saved state
/// and runs no game code, so it means the same in any process, and serves after a crash.
class Tree {
 public:
  struct Node {
    NodeId parent = no_node;
    NodeId first_child = no_node;
    std::uint32_t root = 0;
    /// The events since the parent. Equal runs of them are kept once.
    std::uint32_t edge = 0;
    std::int32_t ticks = 0;
    /// The ticks since the opening.
    std::int32_t depth = 0;
    /// Any strategy may set out from it. Otherwise its saved state belongs to whoever made it.
    bool shared = false;
    /// Nothing can be learnt by playing on from it.
    bool shunned = false;
  };
  struct Root {
    std::uint32_t seed = 0;
    /// As in Trail.
    std::string opening;
  };

  /// `saved` is empty, or from `save`.
  explicit Tree(std::string_view saved = {});
  std::string save() const;

  NodeId add_root(Root root);
  NodeId add(NodeId parent, const Route& route);

  Node& operator[](NodeId id) { return nodes_[id]; }
  const Node& operator[](NodeId id) const { return nodes_[id]; }
  NodeId size() const { return static_cast<NodeId>(nodes_.size()); }
  std::size_t bytes() const;

  const Root& root_of(NodeId id) const { return roots_[nodes_[id].root]; }
  std::span<const TimedEvent> events_into(NodeId id) const;
  /// The nodes after `from` up to `to`. `from` is on the way to `to`, or `no_node`.
  std::vector<NodeId> path(NodeId from, NodeId to) const;
  Route route_between(NodeId from, NodeId to) const;
  Route route_to(NodeId id) const { return route_between(no_node, id); }
  /// What was first played after a node, for about this long.
  Route route_onward(NodeId id, std::int64_t ticks) const;
  Trail trail_to(NodeId id, TapeSetup setup) const;

  /// The latest node at least `ticks` before this one, or else its root.
  NodeId earlier(NodeId id, std::int64_t ticks) const;
  /// Shuns the nodes on the way to this one that lie at least this deep.
  void shun(NodeId id, std::int64_t depth);

 private:
  void extend(Route& route, NodeId id) const;

  std::vector<Node> nodes_;
  std::vector<Root> roots_;
  std::vector<TimedEvent> events_;
  /// Where each edge's events begin, and then where the last one's end.
  std::vector<std::uint32_t> edge_starts_{0, 0};
  HashIndex edge_index_;
};
PLAYPROOF_FIELDS(Tree::Root, seed, opening)

/// Mixes an event into a hash.
std::uint64_t with_event(std::uint64_t hash, const Event& event);

}  // namespace playproof
