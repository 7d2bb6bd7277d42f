#include "explore/observe/deaths.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace playproof {
namespace {

constexpr double longest_doubt_seconds = 2;

std::size_t sign_of(const FieldReader::Change& change) {
  return 2 * change.leaf + (change.to > change.from ? 1 : 0);
}

}  // namespace

DeathDetector::DeathDetector(const FieldReader& reader, const RoleLearner& learner,
                             double samples_a_second)
    : reader_(&reader),
      learner_(&learner),
      start_(reader.values().begin(), reader.values().end()),
      before_(start_),
      after_(start_),
      longest_doubt_(static_cast<int>(longest_doubt_seconds * samples_a_second)),
      votes_(2 * start_.size()) {}

void DeathDetector::set_out() {
  suspects_.clear();
  samples_in_doubt_ = 0;
  leapt_ = false;
}

/// A hero who makes an entrance has no true place until it first changes.
bool DeathDetector::is_at_start() const {
  const std::vector<Role>& roles = learner_->roles();
  for (std::size_t leaf = 0; leaf < roles.size(); ++leaf) {
    const auto is_near = [&](double value) {
      return std::abs(reader_->values()[leaf] - value) <= roles[leaf].grain;
    };
    if (roles[leaf].kind == Role::Kind::place && !is_near(start_[leaf]) &&
        !is_near(learner_->second_value(leaf))) {
      return false;
    }
  }
  return true;
}

/// A next room may begin where the first did. A count of deaths samples the same at first, but soon
/// changes too often to be a situation.
bool DeathDetector::has_got_on() const {
  return std::ranges::any_of(suspects_, [&](std::size_t sign) {
    return learner_->roles()[sign / 2].kind == Role::Kind::situation &&
           reader_->values()[sign / 2] != start_[sign / 2] &&
           reader_->values()[sign / 2] != before_[sign / 2];
  });
}

DeathDetector::News DeathDetector::vote_fatal() {
  // What comes with the leap itself, such as another room, may well come without it too.
  for (const std::size_t sign : suspects_) {
    if (Votes& votes = votes_[sign]; samples_in_doubt_ > 0) {
      const double value = after_[sign / 2];
      votes.value = votes.fatal++ == 0 || votes.value == value ? value : std::nan("");
    }
  }
  return News::lost;
}

void DeathDetector::vote_harmless() {
  for (const std::size_t sign : suspects_) {
    const bool was_trusted = votes_[sign].is_trusted_fatal();
    ++votes_[sign].harmless;
    has_erred_ = has_erred_ || (was_trusted && !votes_[sign].is_trusted_fatal());
  }
  set_out();
}

bool DeathDetector::seems_lost() const {
  for (std::size_t sign = 0; sign < votes_.size(); ++sign) {
    if (votes_[sign].is_trusted_fatal() && reader_->values()[sign / 2] == votes_[sign].value) {
      return true;
    }
  }
  return false;
}

/// Returns whether a place has leapt.
bool DeathDetector::note_motion(std::span<const FieldReader::Change> changes) {
  bool leaps = false;
  moved_ = false;
  for (const FieldReader::Change& change : changes) {
    if (const Role& role = learner_->roles()[change.leaf]; role.kind == Role::Kind::place) {
      (std::abs(change.to - change.from) > role.leap ? leaps : moved_) = true;
    }
  }
  moved_ = moved_ && !leaps;
  return leaps;
}

DeathDetector::News DeathDetector::see(std::span<const FieldReader::Change> changes) {
  const std::vector<Role>& roles = learner_->roles();
  const bool leaps = note_motion(changes);
  // A death near the start is no great leap, but it comes after a long stillness.
  const bool was_still = samples_in_doubt_ > longest_doubt_ / 4;
  leapt_ = leapt_ || (moved_ && was_still && !was_at_start_ && is_at_start());
  if (moved_ && !leapt_) {
    was_still ? set_out() : vote_harmless();
  }
  for (const FieldReader::Change& change : changes) {
    const Role::Kind kind = roles[change.leaf].kind;
    if (kind == Role::Kind::place || kind == Role::Kind::speed) {
      continue;
    }
    // Trust is put to the test again, less and less often.
    Votes& votes = votes_[sign_of(change)];
    if (votes.is_trusted_fatal() && !std::has_single_bit(++votes.uses)) {
      return News::lost;
    }
    if (!leapt_ && (!leaps || samples_in_doubt_ == 0) &&
        votes.harmless < trusted_after + 4 * votes.fatal &&
        std::ranges::count(suspects_, sign_of(change) / 2, [](auto sign) { return sign / 2; }) ==
            0) {
      suspects_.push_back(sign_of(change));
      before_[change.leaf] = change.from;
      after_[change.leaf] = change.to;
    }
  }
  leapt_ = leapt_ || leaps;
  if (!leapt_ && suspects_.empty()) {
    return News::none;
  }
  if (leapt_ && is_at_start() && !has_got_on()) {
    return vote_fatal();
  }
  was_at_start_ = is_at_start();
  if (++samples_in_doubt_ < longest_doubt_) {
    return News::in_doubt;
  }
  if (!leapt_ && std::ranges::count(roles, Role::Kind::place, &Role::kind) > 0) {
    return vote_fatal();
  }
  vote_harmless();
  return News::none;
}

}  // namespace playproof
