#include "layers/reach/search/chase.hpp"

namespace playproof::reach {

Chase::Chase(const BoundSearch& hints, const SearchRequest& request)
    : hints_(&hints),
      actors_(request.actors),
      referee_(hints, request.goals.front(), request.actors),
      progress_(&hints.progress),
      guided_(!request.expect_exhaustion),
      hinted_(request.hinted),
      wanted_(request.goals.size()) {
  if (const auto& own = hints.goals[request.goals.front()].progress) {
    progress_ = &own;
  }
  for (const auto* list : {&request.goals, &request.watched}) {
    for (const std::size_t goal : *list) {
      sought_.push_back({&hints.goals[goal].reached, outcome_.findings.size(), {}});
      outcome_.findings.push_back({.goal = goal});
    }
  }
}

void Chase::settle(std::size_t finding, const Route& route) {
  Finding& found = outcome_.findings[finding];
  found = {found.goal, Verdict::reached, route, {}, outcome_.ticks};
}

void Chase::settle_met(const Route& route) {
  std::erase_if(sought_, [&](const Sought& sought) {
    const bool met = (*sought.reached)();
    if (met) {
      settle(sought.finding, route);
    }
    return met;
  });
}

void Chase::settle_first(const Route& route) {
  if (!done()) {
    settle(sought_.front().finding, route);
    sought_.erase(sought_.begin());
  }
}

std::optional<double> Chase::distance_to(const BoundSearch::BoundGoal& goal) const {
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

const std::vector<std::size_t>& Chase::note_position() {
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
  nearer_.clear();
  for (Sought& sought : sought_) {
    Finding& finding = outcome_.findings[sought.finding];
    sought.distance = distance_to(hints_->goals[finding.goal]);
    if (sought.distance && (!finding.closest || *sought.distance < *finding.closest)) {
      finding.closest = sought.distance;
      nearer_.push_back(sought.finding);
    }
  }
  return nearer_;
}

std::optional<double> Chase::progress() const {
  if (!hinted_) {
    return {};
  }
  if (*progress_) {
    return (*progress_)();
  }
  if (!guided_ || done()) {
    return {};
  }
  const Sought& first = sought_.front();
  const bool wanted = !hints_->goals[outcome_.findings[first.finding].goal].goal.forbidden;
  return wanted && first.distance ? std::optional(-*first.distance) : std::nullopt;
}

std::size_t Chase::guide() const {
  return *progress_ || done() ? 0 : sought_.front().finding;
}

}  // namespace playproof::reach
