#include "layers/reach/search/tree.hpp"

#include <bit>
#include <ranges>

#include "playproof/search_likeness.hpp"

namespace playproof::reach {
namespace {

std::uint64_t hash_of_move(const Move& move) {
  std::uint64_t hash = 1;
  const auto add = [&](auto value) {
    hash = Likeness::mixed(hash, static_cast<std::uint64_t>(value));
  };
  move.hold.for_each(add);
  add(key_count);
  move.press.for_each(add);
  for (const auto& [tick, event] : move.events) {
    add(key_count + tick);
    add(event.kind);
    add(event.key);
    add(event.axis);
    add(event.pointer);
    add(std::bit_cast<std::uint64_t>(event.at.x));
    add(std::bit_cast<std::uint64_t>(event.at.y));
  }
  return hash;
}

void append_move(Route& route, Input& input, const Move& move, int ticks) {
  play_move(move, ticks, input, [&](int) {
    for (const Event& event : input.events()) {
      route.add(event);
    }
    ++route.ticks;
    return true;
  });
}

}  // namespace

void begin_move(const Move& move, Input& input) {
  while (!input.pointers().empty()) {
    input.apply(Event::pointer_up(input.pointers().front().id));
  }
  for (int index = 0; index < axis_count; ++index) {
    if (const auto axis = static_cast<Axis>(index); input.axis(axis) != 0) {
      input.apply(Event::axis_move(axis, 0));
    }
  }
  if (input.held(move.press)) {
    input.hold_only(input.held_keys().without(move.press));
  }
  const Keys down = joined(move.hold, move.press);
  if (down != input.held_keys()) {
    input.hold_only(down);
  }
}

NodeId Tree::add_root(NodeId before, const Route& route, std::int64_t ticks, const Input& input) {
  nodes_.push_back(
      {.parent = before, .way = static_cast<std::uint32_t>(roots_.size()), .root = true});
  roots_.push_back({&route, ticks, input});
  return size() - 1;
}

NodeId Tree::add_child(NodeId parent, const Move& move, int ticks) {
  const auto [index, is_new] =
      move_index_.emplace(hash_of_move(move), static_cast<std::uint32_t>(moves_.size()));
  if (is_new) {
    Input input;
    play_move(move, move.ticks, input, [](int) { return true; });
    moves_.push_back({move, input});
  }
  nodes_.push_back({.parent = parent, .way = index, .ticks = ticks});
  return size() - 1;
}

std::size_t Tree::bytes() const {
  constexpr std::size_t events_bytes = 256;
  return 2 * nodes_.capacity() * sizeof(Node) + roots_.size() * sizeof(Root) +
         moves_.size() * (sizeof(KnownMove) + events_bytes) + move_index_.bytes();
}

const Input& Tree::input_at(NodeId id) const {
  const Node& node = nodes_[id];
  return node.root ? roots_[node.way].input : moves_[node.way].input_after;
}

Route Tree::route_to(NodeId id) const {
  std::vector<NodeId> path;
  for (; !nodes_[id].root; id = nodes_[id].parent) {
    path.push_back(id);
  }
  const Root& root = roots_[nodes_[id].way];
  Route route = truncated(*root.route, root.ticks);
  Input input = root.input;
  for (const NodeId next : std::views::reverse(path)) {
    append_move(route, input, move_to(next), nodes_[next].ticks);
  }
  return route;
}

Route Tree::route_through(NodeId id, const Move& move, int ticks) const {
  Route route = route_to(id);
  Input input = input_at(id);
  append_move(route, input, move, ticks);
  return route;
}

}  // namespace playproof::reach
