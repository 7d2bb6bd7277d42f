#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "playproof/detail/bound_search.hpp"
#include "playproof/detail/with_leading.hpp"
#include "playproof/goal.hpp"
#include "playproof/search_likeness.hpp"
#include "playproof/search_moves.hpp"

// Goals say what a player must, or must not, be able to bring about. The reach layer looks for
// each one from `start`, through the real `step`. Hints make that faster and never decide it. All
// are optional: without any, the search learns from play what they would have told it.
//
//     void declare_search(pp::Search<World, State>& search) {
//       search.goal({.name = "clear"}, is_cleared);
//       search.goal({.name = "no-shortcut", .forbidden = true}, is_cleared).lost(has_key);
//       search.target({.name = "key"}, search.world().key_at, has_key);
//       search.alike(describe_likeness);
//       search.moves(offer_moves);
//     }
//
// Every function takes `(const World&, const State&)` first, and may be a lambda with captures.
namespace playproof {

/// Where a game declares its goals and hints. It is filled once for each World, so what is declared
/// may depend on the stage. A hint is about the game, never about one stage's solution.
template <class World, class State>
class Search {
 public:
  /// Adds to the goal that was just declared.
  class GoalHints {
   public:
    GoalHints(const Search& search, std::size_t index) : search_(&search), index_(index) {}

    /// `double(…)`: how far off the goal is. Nearer states are tried sooner, and a failure gives
    /// the closest approach, in this `unit` or else in the game's.
    template <class Measure>
    GoalHints distance(Measure measure, const std::string& unit = "") const {
      goal().distance = search_->bound_to_state(measure);
      goal().unit = unit;
      return *this;
    }

    /// Takes the place of the game's `progress` for this goal.
    template <class Measure>
    GoalHints progress(Measure measure) const {
      goal().progress = search_->bound_to_state(measure);
      return *this;
    }

    /// `bool(…)`: a route to this goal may not pass through such a state, as in "escape unhurt" or
    /// "win without the key". It is tested after every step, and before `reached`.
    template <class Test>
    GoalHints lost(Test test) const {
      goal().lost = search_->bound_to_state(test);
      return *this;
    }

   private:
    BoundSearch::BoundGoal& goal() const { return search_->bound_->goals[index_]; }

    const Search* search_;
    std::size_t index_;
  };

  Search(const World& world, const State& state, BoundSearch& bound)
      : world_(&world), state_(&state), bound_(&bound) {}

  const World& world() const { return *world_; }

  /// `reached` is `bool(…)`. It is tested after every step, so keep it cheap. Goals with the same
  /// seed and actors, and no `lost` or `progress` of their own, share one search.
  template <class Test>
  GoalHints goal(const Goal& declared, Test reached) {
    bound_->goals.push_back({.goal = declared, .reached = bound_to_state(reached)});
    return {*this, bound_->goals.size() - 1};
  }

  /// A goal that is a thing at a place. It is marked on the map, and when another goal fails, the
  /// first target that could not be got at is named: so declare them in the order of need. Its
  /// distance is the nearest actor's unless one is given.
  template <class Test>
  GoalHints target(const Goal& declared, Vec2 at, Test reached) {
    const GoalHints hints = goal(declared, reached);
    bound_->goals.back().at = at;
    return hints;
  }

  /// `void(…, Likeness&)`: what makes two states alike.
  template <class Describe>
  void alike(Describe describe) {
    bound_->alike = bound_to_state(describe);
  }

  /// `void(…, Moves&)`: the moves worth trying from a state.
  template <class Offer>
  void moves(Offer offer) {
    bound_->moves = bound_to_state(offer);
  }

  /// `double(…)`, larger when further on. Much of a search's effort goes to the states with the
  /// most, and it backs off by itself from a dead end. In a game too large to explore, this is what
  /// finds the way: let it rise with every small gain, such as damage dealt or a step toward the
  /// door, and fall with health lost. It only orders the search, and so never changes a verdict
  /// from `reached` to `exhausted`.
  template <class Measure>
  void progress(Measure measure) {
    bound_->progress = bound_to_state(measure);
  }

  /// `bool(…)`: the round is over, and nothing more can come of this state. Searches stop there.
  template <class Test>
  void lost(Test test) {
    bound_->lost = bound_to_state(test);
  }

  /// The characters that a player switches between, and `int(…)`: the index of the one in control.
  /// A search limited to some actors drops any state, after the first, with another in control.
  template <class Index>
  void actors(std::vector<std::string> names, Index in_control) {
    bound_->actors = std::move(names);
    bound_->in_control = bound_to_state(in_control);
  }

  /// `Vec2(…, int actor)`: where an actor is, for the map and for distances. With no `actors`, it
  /// is asked about actor 0.
  template <class Locate>
  void position(Locate locate) {
    bound_->position = bound_to_state(locate);
  }

  /// `std::vector<MapBox>(…)`: the stage as it starts, to draw under where the actors got to.
  template <class Sketch>
  void map(Sketch sketch) {
    bound_->map = bound_to_state(sketch);
  }

  /// What positions and distances are measured in, such as "tiles".
  void unit(const std::string& name) { bound_->unit = name; }

  /// How many finer resolutions must also run dry before a goal is `exhausted`; at least 1.
  void refinements(int count) { bound_->refinements = std::clamp(count, 1, 8); }

 private:
  template <class Function>
  auto bound_to_state(Function function) const {
    return detail::with_leading(function, *world_, *state_);
  }

  const World* world_;
  const State* state_;
  BoundSearch* bound_;
};

}  // namespace playproof
