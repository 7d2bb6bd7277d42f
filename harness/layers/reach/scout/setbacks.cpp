#include "layers/reach/scout/setbacks.hpp"

#include <algorithm>
#include <cmath>

namespace playproof::reach {
namespace {

constexpr double longest_doubt_seconds = 2;
constexpr int trusted_after = 3;

std::size_t sign_of(const Gauges::Change& change) {
  return 2 * change.leaf + (change.to > change.from ? 1 : 0);
}

}  // namespace

Setbacks::Setbacks(const Gauges& gauges, const RoleLearner& learner, double looks_a_second)
    : gauges_(&gauges),
      learner_(&learner),
      start_(gauges.values().begin(), gauges.values().end()),
      longest_doubt_(static_cast<int>(longest_doubt_seconds * looks_a_second)),
      votes_(2 * start_.size()) {}

void Setbacks::set_out() {
  suspects_.clear();
  looks_in_doubt_ = 0;
  leapt_ = false;
}

bool Setbacks::is_at_start() const {
  const std::vector<Role>& roles = learner_->roles();
  for (std::size_t leaf = 0; leaf < roles.size(); ++leaf) {
    if (roles[leaf].kind == Role::Kind::place &&
        std::abs(gauges_->values()[leaf] - start_[leaf]) > roles[leaf].grain) {
      return false;
    }
  }
  return true;
}

/// A next room may begin where the first did. A count of deaths looks the same at first, but soon
/// changes too often to be a situation.
bool Setbacks::has_got_on() const {
  return std::ranges::any_of(suspects_, [&](std::size_t sign) {
    return learner_->roles()[sign / 2].kind == Role::Kind::situation &&
           gauges_->values()[sign / 2] != start_[sign / 2];
  });
}

Setbacks::News Setbacks::vote_fatal() {
  // What comes with the leap itself, such as another room, may well come without it too.
  for (const std::size_t sign : suspects_) {
    votes_[sign].fatal += looks_in_doubt_ > 0 ? 1 : 0;
  }
  return News::lost;
}

/// Returns whether a place has leapt.
bool Setbacks::note_motion(std::span<const Gauges::Change> changes) {
  bool leaps = false;
  moved_ = false;
  for (const Gauges::Change& change : changes) {
    if (const Role& role = learner_->roles()[change.leaf]; role.kind == Role::Kind::place) {
      (std::abs(change.to - change.from) > role.leap ? leaps : moved_) = true;
    }
  }
  moved_ = moved_ && !leaps;
  return leaps;
}

Setbacks::News Setbacks::see(std::span<const Gauges::Change> changes) {
  const std::vector<Role>& roles = learner_->roles();
  const bool leaps = note_motion(changes);
  if (moved_ && !leapt_) {
    std::ranges::for_each(suspects_, [&](std::size_t sign) { ++votes_[sign].harmless; });
    set_out();
  }
  for (const Gauges::Change& change : changes) {
    const Role::Kind kind = roles[change.leaf].kind;
    if (kind == Role::Kind::place || kind == Role::Kind::speed) {
      continue;
    }
    const Votes& votes = votes_[sign_of(change)];
    if (votes.fatal >= trusted_after + 4 * votes.harmless) {
      return News::lost;
    }
    if (!leapt_ && (!leaps || looks_in_doubt_ == 0) &&
        votes.harmless < trusted_after + 4 * votes.fatal &&
        std::ranges::count(suspects_, sign_of(change) / 2, [](auto sign) { return sign / 2; }) ==
            0) {
      suspects_.push_back(sign_of(change));
    }
  }
  leapt_ = leapt_ || leaps;
  if (!leapt_ && suspects_.empty()) {
    return News::none;
  }
  if (leapt_ && is_at_start() && !has_got_on()) {
    return vote_fatal();
  }
  if (++looks_in_doubt_ < longest_doubt_) {
    return News::in_doubt;
  }
  if (!leapt_ && std::ranges::count(roles, Role::Kind::place, &Role::kind) > 0) {
    return vote_fatal();
  }
  std::ranges::for_each(suspects_, [&](std::size_t sign) { ++votes_[sign].harmless; });
  set_out();
  return News::none;
}

}  // namespace playproof::reach
