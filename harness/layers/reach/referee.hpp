#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "playproof/search.hpp"

namespace playproof::reach {

/// Which of a game's actors may be in control; by default, all.
class ActorSet {
 public:
  ActorSet() = default;
  /// No names means all. Throws BadInput with the nearest valid name.
  ActorSet(const BoundSearch& search, std::span<const std::string> names);

  bool has(int actor) const { return (bits_ >> (static_cast<unsigned>(actor) % 64) & 1U) != 0; }
  bool everyone() const { return *this == ActorSet(); }
  bool includes(ActorSet other) const { return (other.bits_ & ~bits_) == 0; }
  /// "fox and magpie".
  std::string names(const BoundSearch& search) const;

  friend bool operator==(ActorSet, ActorSet) = default;

 private:
  std::uint64_t bits_ = ~std::uint64_t{0};
};

/// Judges the states along a route to one goal. It reads the instance that `search` is bound to.
class Referee {
 public:
  Referee(const BoundSearch& search, std::size_t goal, ActorSet actors)
      : search_(&search), goal_(&search.goals[goal]), actors_(actors) {}

  /// After a step: whether the route has broken the goal's conditions.
  bool barred() const {
    return (!actors_.everyone() && !actors_.has(search_->in_control())) ||
           (goal_->lost && goal_->lost());
  }
  bool reached() const { return goal_->reached(); }
  bool round_over() const { return search_->lost && search_->lost(); }

 private:
  const BoundSearch* search_;
  const BoundSearch::BoundGoal* goal_;
  ActorSet actors_;
};

}  // namespace playproof::reach
