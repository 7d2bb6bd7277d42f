#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "layers/reach/search/search.hpp"

namespace playproof::reach {

/// The goals of one search and what is known of each. Its explorers, one a resolution, share it.
class Chase {
 public:
  Chase(const BoundSearch& hints, const SearchRequest& request);

  /// Whether a route may not go on from, nor end in, the present state.
  bool barred() const { return referee_.barred(); }
  bool lost() const { return referee_.round_over(); }

  /// Whether the present state meets a goal that is still sought.
  bool meets_any() const {
    return std::ranges::any_of(sought_, [](const Sought& sought) { return (*sought.reached)(); });
  }
  /// Settles every goal that the present state meets.
  void settle_met(const Route& route);
  /// Settles the first goal, whatever the state.
  void settle_first(const Route& route);
  std::size_t sought_count() const { return sought_.size(); }
  bool done() const { return sought_.empty() || sought_.front().finding >= wanted_; }

  /// Notes where the actors are. Returns the findings for which this is the closest approach yet;
  /// the caller owes each a route.
  const std::vector<std::size_t>& note_position();

  /// How promising the present state is, if the game gives any way to tell. Call `note_position`
  /// first. The measure changes whenever `guide` does.
  std::optional<double> progress() const;
  std::size_t guide() const;

  SearchOutcome& outcome() { return outcome_; }

 private:
  struct Sought {
    const std::function<bool()>* reached = nullptr;
    std::size_t finding = 0;
    std::optional<double> distance;
  };

  void settle(std::size_t finding, const Route& route);
  std::optional<double> distance_to(const BoundSearch::BoundGoal& goal) const;

  const BoundSearch* hints_;
  ActorSet actors_;
  Referee referee_;
  const std::function<double()>* progress_;
  bool guided_;
  bool hinted_;
  std::size_t wanted_;
  std::vector<Sought> sought_;
  std::vector<Vec2> positions_;
  std::vector<std::size_t> nearer_;
  SearchOutcome outcome_;
};

}  // namespace playproof::reach
