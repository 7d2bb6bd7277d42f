#include "explore/exhaustive/frontier.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <tuple>

namespace playproof {
namespace {

/// While progress comes this often, the dive has every turn.
constexpr std::uint64_t winning_streak_turns = 16;
/// The turns without progress after which a dive is given up. Every second dive gets twice as
/// many, every fourth four times as many, and so on, as nothing says how wide a plateau is.
constexpr std::uint32_t dive_patience = 32;

}  // namespace

inline bool Frontier::OldestFirst::operator()(const Entry& a, const Entry& b) const {
  return std::tie(a.first, a.second, a.state) > std::tie(b.first, b.second, b.state);
}

inline bool Frontier::NewestFirst::operator()(const Entry& a, const Entry& b) const {
  return std::tie(a.first, a.second, b.state) > std::tie(b.first, b.second, a.state);
}

void Frontier::add(StateId state, int staleness) {
  by_novelty_.push({static_cast<float>(staleness), 0, state});
}

void Frontier::add(StateId state, int staleness, double progress) {
  progress = std::isnan(progress) ? no_progress : progress;
  const auto stale = static_cast<float>(staleness);
  constexpr double largest = std::numeric_limits<float>::max();
  const auto behind = static_cast<float>(std::clamp(-progress, -largest, largest));
  by_novelty_.push({stale, behind, state});
  by_progress_.push({behind, stale, state});
  const bool record = progress > best_progress_;
  if (record) {
    best_ = state;
    best_progress_ = progress;
    turns_since_best_ = 0;
    failed_dives_ = 0;
  }
  if (diving_ || record) {
    dive_.push({behind, stale, state});
    if (progress > dive_progress_) {
      dive_progress_ = progress;
      dive_stall_ = 0;
    }
  }
}

template <class Order>
StateId Frontier::take(Queue<Order>& queue) {
  while (!queue.empty()) {
    const StateId state = queue.top().state;
    queue.pop();
    if ((*states_)[state].open) {
      return state;
    }
  }
  return no_state;
}

StateId Frontier::next() {
  StateId state = no_state;
  diving_ = false;
  if (best_ != no_state) {
    const std::uint64_t turn = turns_since_best_++;
    if (turn < winning_streak_turns || turn % 3 == 0) {
      state = next_of_dive();
      diving_ = state != no_state;
    } else if (turn % 3 == 1) {
      state = take(by_progress_);
    }
  }
  return state != no_state ? state : take(by_novelty_);
}

StateId Frontier::next_of_dive() {
  const std::uint32_t patience = dive_patience << std::min(std::countr_zero(failed_dives_ + 1), 16);
  const StateId state = ++dive_stall_ > patience ? no_state : take(dive_);
  if (state != no_state) {
    return state;
  }
  ++failed_dives_;
  dive_ = {};
  dive_stall_ = 0;
  dive_progress_ = no_progress;
  return back_off();
}

/// An open state beside the best route. States are numbered as they are made, so those next to an
/// ancestor in number are its siblings and near cousins.
StateId Frontier::back_off() {
  constexpr int siblings = 8;
  constexpr StateId farthest_cousin = 256;
  const int doublings = rng_.below(std::min(2 + static_cast<int>(failed_dives_ / 2), 13));
  StateId ancestor = best_;
  for (int steps = rng_.below(2 << doublings); steps > 0; --steps) {
    const StateId parent = (*states_)[ancestor].parent;
    if (parent == no_state) {
      break;
    }
    ancestor = parent;
  }
  const StateId first = ancestor - std::min<StateId>(ancestor, rng_.below(siblings));
  for (StateId state = first;
       state < std::min(static_cast<StateId>(states_->size()), first + farthest_cousin); ++state) {
    if ((*states_)[state].open) {
      return state;
    }
  }
  return no_state;
}

void Frontier::forget_progress() {
  by_progress_ = {};
  dive_ = {};
  best_ = no_state;
  best_progress_ = dive_progress_ = no_progress;
}

std::size_t Frontier::bytes() const {
  return 3 * (by_novelty_.size() + by_progress_.size() + dive_.size()) * sizeof(Entry);
}

}  // namespace playproof
