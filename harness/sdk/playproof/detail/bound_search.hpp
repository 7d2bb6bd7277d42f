#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "playproof/goal.hpp"
#include "playproof/search_likeness.hpp"
#include "playproof/search_moves.hpp"

namespace playproof {

/// A game's goals and hints, bound to one running instance: each function reads that instance's
/// state, and is empty if the game did not give it.
struct BoundSearch {
  struct BoundGoal {
    Goal goal;
    std::function<bool()> reached;
    /// Set for a target.
    std::optional<Vec2> at;
    std::function<double()> distance;
    /// Of `distance`, if not the game's own.
    std::string unit;
    std::function<double()> progress;
    std::function<bool()> lost;
    /// Why it has never been possible to tell whether it is reached, if that is so.
    std::function<std::string()> obstacle;
  };

  std::vector<BoundGoal> goals;
  std::function<void(Likeness&)> alike;
  std::function<void(Moves&)> moves;
  std::function<double()> progress;
  std::function<bool()> lost;
  std::vector<std::string> actors;
  std::function<int()> in_control;
  std::function<Vec2(int actor)> position;
  std::function<std::vector<MapBox>()> map;
  /// Some that are known to do something, of a program's whole keyboard.
  std::vector<Key> acting_keys;
  int refinements = 1;
  std::string unit = "units";
};

}  // namespace playproof
