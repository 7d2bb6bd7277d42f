#pragma once

#include <functional>
#include <string>
#include <vector>

namespace playproof {

/// Something that a player must, or must not, be able to bring about.
struct Goal {
  std::string name;
  bool forbidden = false;
  /// Too slow for every run of the gate.
  bool deep = false;
};

/// A game's goals, bound to one running instance: each function reads that instance's state.
struct BoundSearch {
  struct BoundGoal {
    Goal goal;
    std::function<bool()> reached;
  };

  std::vector<BoundGoal> goals;
};

/// Where a game declares its goals. It is filled once for each World.
template <class World, class State>
class Search {
 public:
  Search(const World& world, const State& state, BoundSearch& bound)
      : world_(&world), state_(&state), bound_(&bound) {}

  const World& world() const { return *world_; }

  /// `reached` is `bool(const World&, const State&)`.
  template <class Test>
  void goal(Goal declared, Test reached) {
    bound_->goals.push_back(
        {std::move(declared), std::bind_front(reached, std::cref(*world_), std::cref(*state_))});
  }

 private:
  const World* world_;
  const State* state_;
  BoundSearch* bound_;
};

}  // namespace playproof
