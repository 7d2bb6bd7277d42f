#include "explore/corpus/tree.hpp"

#include <algorithm>
#include <bit>

#include "playproof/search_likeness.hpp"

#include "platform/codec.hpp"

namespace playproof {

std::uint64_t with_event(std::uint64_t hash, const Event& event) {
  const auto word = [](auto value) { return static_cast<std::uint64_t>(value); };
  hash = Likeness::mixed(hash, word(event.kind) | word(event.key) << 8U | word(event.axis) << 16U |
                                   word(event.pointer) << 24U);
  if (event.kind > Event::Kind::key_up) {
    hash = Likeness::mixed(hash, std::bit_cast<std::uint64_t>(event.at.x));
    hash = Likeness::mixed(hash, std::bit_cast<std::uint64_t>(event.at.y));
  }
  return hash;
}

Tree::Tree(std::string_view saved) {
  if (!saved.empty()) {
    decode_into(saved, nodes_, roots_, events_, edge_starts_);
  }
}

std::string Tree::save() const {
  return encode(nodes_, roots_, events_, edge_starts_);
}

NodeId Tree::add_root(Root root) {
  nodes_.push_back({.root = static_cast<std::uint32_t>(roots_.size())});
  roots_.push_back(std::move(root));
  return size() - 1;
}

NodeId Tree::add(NodeId parent, const Route& route) {
  std::uint64_t hash = 1;
  for (const auto& [tick, event] : route.events) {
    hash = with_event(Likeness::mixed(hash, tick), event);
  }
  const auto [edge, is_new] =
      edge_index_.try_emplace(hash, static_cast<std::uint32_t>(edge_starts_.size() - 1));
  if (is_new) {
    events_.insert(events_.end(), route.events.begin(), route.events.end());
    edge_starts_.push_back(static_cast<std::uint32_t>(events_.size()));
  }
  Node& before = nodes_[parent];
  before.first_child = std::min(before.first_child, size());
  const auto ticks = static_cast<std::int32_t>(route.ticks);
  const Node node{parent, no_node, before.root, edge->second, ticks, before.depth + ticks};
  nodes_.push_back(node);
  return size() - 1;
}

std::size_t Tree::bytes() const {
  return 2 * (nodes_.capacity() * sizeof(Node) + events_.capacity() * sizeof(TimedEvent)) +
         bytes_of_table(edge_index_);
}

std::span<const TimedEvent> Tree::events_into(NodeId id) const {
  const std::uint32_t edge = nodes_[id].edge;
  return std::span(events_).subspan(edge_starts_[edge],
                                    edge_starts_[edge + 1] - edge_starts_[edge]);
}

void Tree::extend(Route& route, NodeId id) const {
  for (const auto& [tick, event] : events_into(id)) {
    route.events.push_back({route.ticks + tick, event});
  }
  route.ticks += nodes_[id].ticks;
}

std::vector<NodeId> Tree::path(NodeId from, NodeId to) const {
  std::vector<NodeId> path;
  for (; to != from; to = nodes_[to].parent) {
    path.push_back(to);
  }
  std::ranges::reverse(path);
  return path;
}

Route Tree::route_between(NodeId from, NodeId to) const {
  Route route;
  for (const NodeId id : path(from, to)) {
    extend(route, id);
  }
  return route;
}

Route Tree::route_onward(NodeId id, std::int64_t ticks) const {
  Route route;
  for (id = nodes_[id].first_child; id != no_node && route.ticks < ticks;
       id = nodes_[id].first_child) {
    extend(route, id);
  }
  return route;
}

Trail Tree::trail_to(NodeId id, TapeSetup setup) const {
  setup.seed = root_of(id).seed;
  return {std::move(setup), root_of(id).opening, route_to(id)};
}

NodeId Tree::earlier(NodeId id, std::int64_t ticks) const {
  const std::int64_t depth = nodes_[id].depth - ticks;
  while (nodes_[id].depth > depth && nodes_[id].parent != no_node) {
    id = nodes_[id].parent;
  }
  return id;
}

void Tree::shun(NodeId id, std::int64_t depth) {
  for (; id != no_node && nodes_[id].depth >= depth; id = nodes_[id].parent) {
    nodes_[id].shunned = true;
  }
}

}  // namespace playproof
