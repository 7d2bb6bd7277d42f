#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "explore/run/explorer.hpp"
#include "layers/reach/search/samples.hpp"
#include "layers/reach/search/search.hpp"

namespace playproof::reach {

/// Looks for the goals of one search, and keeps what is known of each.
class GoalObjective final : public Objective {
 public:
  /// If it `only_maps`, meeting a goal ends a move and settles nothing.
  GoalObjective(Session& played, const SearchRequest& request, bool only_maps = false);

  bool is_done() const override { return sought_.empty() || sought_.front().finding >= wanted_; }
  bool step() override;
  /// Notes where the actors are, and whether that is the closest approach to a goal.
  void note_state(NodeId node) override;
  std::optional<double> progress() const override;
  std::size_t guide() const override;

  /// Plays to where the search sets out, and judges that state.
  void set_origin(Explorer& explorer, const Route& from);
  /// Settles the first goal, whatever the state.
  void settle_first(const Route& route);
  /// Gives each goal that is not reached the route of its closest approach.
  void hand_over_approaches();

  SearchOutcome& outcome() { return outcome_; }
  const Samples& samples() const { return samples_; }

  bool has_failed() const { return outcome_.failure.has_value(); }

 private:
  struct Sought {
    const std::function<bool()>* reached = nullptr;
    std::size_t finding = 0;
    std::optional<double> distance;
    NodeId closest = no_node;
  };

  bool judge();
  void settle(std::size_t finding, const Route& route);
  std::optional<double> distance_to(const BoundSearch::BoundGoal& goal) const;

  const BoundSearch* hints_;
  const std::vector<std::string>* known_failures_;
  ActorSet actors_;
  Referee referee_;
  const std::function<double()>* progress_;
  bool guided_;
  bool hinted_;
  bool only_maps_;
  std::size_t wanted_;
  std::vector<Sought> sought_;
  std::vector<Vec2> positions_;
  Samples samples_;
  SearchOutcome outcome_;
};

/// For a search with this request.
ExplorerOptions explorer_options(const SearchRequest& request);

}  // namespace playproof::reach
