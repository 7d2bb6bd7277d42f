#include "layers/reach/search/frontier.hpp"

#include <bit>
#include <tuple>

namespace playproof::reach {
namespace {

/// While progress comes this often, the dive has every turn.
constexpr std::uint64_t winning_streak_turns = 16;
/// The turns without progress after which a dive is given up. Every second dive gets twice as
/// many, every fourth four times as many, and so on, as nothing says how wide a plateau is.
constexpr std::uint32_t dive_patience = 32;

}  // namespace

inline bool Frontier::OldestFirst::operator()(const Entry& a, const Entry& b) const {
  return std::tie(a.first, a.second, a.node) > std::tie(b.first, b.second, b.node);
}

inline bool Frontier::NewestFirst::operator()(const Entry& a, const Entry& b) const {
  return std::tie(a.first, a.second, b.node) > std::tie(b.first, b.second, a.node);
}

void Frontier::add(NodeId node, int staleness) {
  by_novelty_.push({static_cast<float>(staleness), 0, node});
}

void Frontier::add(NodeId node, int staleness, double progress) {
  progress = std::isnan(progress) ? no_progress : progress;
  const auto stale = static_cast<float>(staleness);
  constexpr double largest = std::numeric_limits<float>::max();
  const auto behind = static_cast<float>(std::clamp(-progress, -largest, largest));
  by_novelty_.push({stale, behind, node});
  by_progress_.push({behind, stale, node});
  const bool record = progress > best_progress_;
  if (record) {
    best_ = node;
    best_progress_ = progress;
    turns_since_best_ = 0;
    failed_dives_ = 0;
  }
  if (diving_ || record) {
    dive_.push({behind, stale, node});
    if (progress > dive_progress_) {
      dive_progress_ = progress;
      dive_stall_ = 0;
    }
  }
}

template <class Order>
NodeId Frontier::take(Queue<Order>& queue) {
  while (!queue.empty()) {
    const NodeId node = queue.top().node;
    queue.pop();
    if ((*tree_)[node].open) {
      return node;
    }
  }
  return no_node;
}

NodeId Frontier::next() {
  NodeId node = no_node;
  diving_ = false;
  if (best_ != no_node) {
    const std::uint64_t turn = turns_since_best_++;
    if (turn < winning_streak_turns || turn % 3 == 0) {
      node = next_of_dive();
      diving_ = node != no_node;
    } else if (turn % 3 == 1) {
      node = take(by_progress_);
    }
  }
  return node != no_node ? node : take(by_novelty_);
}

NodeId Frontier::next_of_dive() {
  const std::uint32_t patience = dive_patience << std::min(std::countr_zero(failed_dives_ + 1), 16);
  const NodeId node = ++dive_stall_ > patience ? no_node : take(dive_);
  if (node != no_node) {
    return node;
  }
  ++failed_dives_;
  dive_ = {};
  dive_stall_ = 0;
  dive_progress_ = no_progress;
  return back_off();
}

/// An open node beside the best route. Nodes are numbered as they are made, so those next to an
/// ancestor in number are its siblings and near cousins.
NodeId Frontier::back_off() {
  constexpr int siblings = 8;
  constexpr NodeId farthest_cousin = 256;
  const int doublings = rng_.below(std::min(2 + static_cast<int>(failed_dives_ / 2), 13));
  NodeId ancestor = best_;
  for (int steps = rng_.below(2 << doublings); steps > 0; --steps) {
    const NodeId parent = (*tree_)[ancestor].parent;
    if (parent == no_node) {
      break;
    }
    ancestor = parent;
  }
  const NodeId first = ancestor - std::min<NodeId>(ancestor, rng_.below(siblings));
  for (NodeId node = first; node < std::min(tree_->size(), first + farthest_cousin); ++node) {
    if ((*tree_)[node].open) {
      return node;
    }
  }
  return no_node;
}

void Frontier::forget_progress() {
  by_progress_ = {};
  dive_ = {};
  best_ = no_node;
  best_progress_ = dive_progress_ = no_progress;
}

std::size_t Frontier::bytes() const {
  return 3 * (by_novelty_.size() + by_progress_.size() + dive_.size()) * sizeof(Entry);
}

}  // namespace playproof::reach
