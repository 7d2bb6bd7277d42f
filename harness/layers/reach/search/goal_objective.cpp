#include "layers/reach/search/goal_objective.hpp"

namespace playproof::reach {

ExplorerOptions explorer_options(const SearchRequest& request) {
  ExplorerOptions options{.seed = request.seed,
                          .until_ticks = request.limits.ticks,
                          .executor = {.state_bytes = request.limits.memory_bytes / 2},
                          .hinted = request.hinted,
                          .shortest_move_ticks = request.shortest_move_ticks};
  if (!request.strategies.empty() || request.abstraction != nullptr) {
    options.only = request.strategies;
  }
  return options;
}

GoalObjective::GoalObjective(Session& played, const SearchRequest& request, bool only_maps)
    : Objective(played),
      hints_(&played.instance().search()),
      known_failures_(&request.known_failures),
      actors_(request.actors),
      referee_(*hints_, request.goals.front(), request.actors),
      progress_(&hints_->progress),
      guided_(!request.expect_exhaustion),
      hinted_(request.hinted),
      only_maps_(only_maps),
      wanted_(request.goals.size()) {
  if (const auto& own = hints_->goals[request.goals.front()].progress) {
    progress_ = &own;
  }
  for (const auto* list : {&request.goals, &request.watched}) {
    for (const std::size_t goal : *list) {
      sought_.push_back({&hints_->goals[goal].reached, outcome_.findings.size(), {}});
      outcome_.findings.push_back({.goal = goal});
    }
  }
}

void GoalObjective::settle(std::size_t finding, const Route& route) {
  Finding& found = outcome_.findings[finding];
  found = {found.goal, Verdict::reached, route, {}, executor().ticks()};
}

/// Whether play may go on from the present state.
inline bool GoalObjective::judge() {
  const auto is_met = [](const Sought& sought) { return (*sought.reached)(); };
  if (std::ranges::any_of(sought_, is_met)) [[unlikely]] {
    count_find();
    if (only_maps_) {
      return false;
    }
    const Route route = executor().route();
    std::erase_if(sought_, [&](const Sought& sought) {
      return is_met(sought) && (settle(sought.finding, route), true);
    });
    if (is_done()) {
      return false;
    }
  }
  return !referee_.round_over();
}

bool GoalObjective::step() {
  try {
    session().step_unchecked();
  } catch (const GameFailure& error) {
    const auto is_it = [&](const std::string& known) {
      return signature_covers(known, error.failure().signature);
    };
    if (!outcome_.failure && std::ranges::none_of(*known_failures_, is_it)) {
      outcome_.failure = failure_of(error, session().tick());
      outcome_.failing_route = executor().route();
    }
    return false;
  }
  return !referee_.barred() && judge();
}

void GoalObjective::set_origin(Explorer& explorer, const Route& from) {
  explorer.set_origin(from);
  explorer.tree()[explorer.origin()].shunned = (from.ticks > 0 && referee_.barred()) || !judge();
}

void GoalObjective::hand_over_approaches() {
  for (const Sought& sought : sought_) {
    if (sought.closest != no_node) {
      outcome_.findings[sought.finding].route = executor().tree().route_to(sought.closest);
    }
  }
}

void GoalObjective::settle_first(const Route& route) {
  if (!is_done()) {
    settle(sought_.front().finding, route);
    sought_.erase(sought_.begin());
  }
}

std::optional<double> GoalObjective::distance_to(const BoundSearch::BoundGoal& goal) const {
  if (goal.distance) {
    return goal.distance();
  }
  std::optional<double> nearest;
  if (goal.at) {
    for (const Vec2 position : positions_) {
      const double apart = distance(position, *goal.at);
      nearest = std::min(nearest.value_or(apart), apart);
    }
  }
  return nearest;
}

void GoalObjective::note_state(NodeId node) {
  ++outcome_.states;
  samples_.offer(node, session().instance());
  positions_.clear();
  if (hints_->position) {
    const int count = std::max(1, static_cast<int>(hints_->actors.size()));
    const int mover = hints_->in_control ? hints_->in_control() : 0;
    for (int actor = 0; actor < count; ++actor) {
      if (actors_.has(actor)) {
        positions_.push_back(hints_->position(actor));
        if (actor == mover) {
          outcome_.footprints.add(actor, positions_.back());
        }
      }
    }
  }
  for (Sought& sought : sought_) {
    Finding& finding = outcome_.findings[sought.finding];
    sought.distance = distance_to(hints_->goals[finding.goal]);
    if (sought.distance && (!finding.closest || *sought.distance < *finding.closest)) {
      finding.closest = sought.distance;
      sought.closest = node;
    }
  }
}

std::optional<double> GoalObjective::progress() const {
  if (!hinted_) {
    return {};
  }
  if (*progress_) {
    return (*progress_)();
  }
  if (!guided_ || is_done()) {
    return {};
  }
  const Sought& first = sought_.front();
  const bool wanted = !hints_->goals[outcome_.findings[first.finding].goal].goal.forbidden;
  return wanted && first.distance ? std::optional(-*first.distance) : std::nullopt;
}

std::size_t GoalObjective::guide() const {
  return *progress_ || is_done() ? 0 : sought_.front().finding;
}

}  // namespace playproof::reach
