#include "explore/observe/roles.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace playproof {
namespace {

constexpr double first_revision_seconds = 4;
/// A cell is as far as a place typically goes in this time.
constexpr double place_cell_seconds = 0.18;
constexpr double rare_changes_a_second = 0.5;
constexpr int most_bodies = 8;
constexpr std::size_t most_lively = 24;
constexpr std::int64_t comparisons_a_revision = 1000;
constexpr int smallest_step_power = -24;
constexpr std::int64_t compared_stride = 16;
constexpr std::size_t compared_depths = 64;
constexpr std::int32_t telling_agreements = 8;

int size_class_of(double step, int classes) {
  return std::clamp(std::ilogb(step) - smallest_step_power, 0, classes - 1);
}

}  // namespace

RoleLearner::RoleLearner(const FieldReader& reader, double samples_a_second)
    : reader_(&reader),
      samples_a_second_(samples_a_second),
      next_revision_(std::llround(first_revision_seconds * samples_a_second)),
      lively_rank_(reader.leaves().size(), -1),
      agreements_(most_lively * most_lively),
      comparisons_left_(comparisons_a_revision),
      at_depth_(compared_depths),
      roles_(reader.leaves().size()) {
  for (const double value : reader.values()) {
    records_.push_back({.lowest = value, .highest = value, .values = {value}});
  }
}

void RoleLearner::see(std::span<const FieldReader::Change> changes, Keys pressed,
                      std::int64_t depth) {
  ++samples_;
  first_of_episode_ = std::exchange(depth_, depth) == depth - 1 ? first_of_episode_ : samples_;
  compare_plays(depth);
  pressed.for_each([&](Key key) {
    const auto index = static_cast<std::size_t>(key);
    ++presses_[index];
    for (const auto& [leaf, from, to] : changes) {
      records_[leaf].answers[index] += to != records_[leaf].values.front() ? 1 : 0;
    }
  });
  for (const auto& [leaf, from, to] : changes) {
    if (from != to) {
      note_change(leaf, from, to);
    }
  }
  if (comparisons_left_ > 0) {
    --comparisons_left_;
    compare_signs(changes);
  }
}

void RoleLearner::note_change(std::size_t leaf, double from, double to) {
  Record& record = records_[leaf];
  record.lowest = std::min(record.lowest, to);
  record.highest = std::max(record.highest, to);
  const int size = size_class_of(to - from, size_classes);
  ++record.steps[to > from ? 1 : 0][size];
  record.step_sums[size] += std::abs(to - from);
  record.sequels += record.last_sample >= first_of_episode_ && to != record.values.front() ? 1 : 0;
  record.repeats += std::exchange(record.last_sample, samples_) == samples_ - 1 ? 1 : 0;
  // What was taken for a situation would otherwise make every state a new one.
  surprised_ = surprised_ || (std::has_single_bit(static_cast<std::uint64_t>(++record.changes)) &&
                              record.changes >= 16 && roles_[leaf].kind == Role::Kind::situation);
  if (record.values.size() <= few_values && std::ranges::count(record.values, to) == 0) {
    record.values.push_back(to);
    if (record.values.size() > few_values / 2 && lively_rank_[leaf] < 0 &&
        lively_.size() < most_lively) {
      lively_rank_[leaf] = static_cast<int>(lively_.size());
      lively_.push_back(leaf);
    }
  }
}

void RoleLearner::compare_plays(std::int64_t depth) {
  const auto slot = static_cast<std::size_t>(depth / compared_stride);
  if (depth % compared_stride != 0 || slot >= compared_depths) {
    return;
  }
  const std::span<const double> values = reader_->values();
  std::vector<double>& earlier = at_depth_[slot];
  for (std::size_t leaf = 0; leaf < earlier.size(); ++leaf) {
    Record& record = records_[leaf];
    record.has_differed = record.has_differed || values[leaf] != earlier[leaf];
    record.agreements += values[leaf] != record.values.front() ? 1 : 0;
  }
  if (earlier.empty()) {
    earlier.assign(values.begin(), values.end());
  }
}

Habit RoleLearner::habit_of(std::size_t leaf) const {
  const Record& record = records_[leaf];
  Habit habit{.has_few_values = record.values.size() <= few_values,
              .range = record.highest - record.lowest,
              .changes_a_second = static_cast<double>(record.changes) * samples_a_second_ /
                                  static_cast<double>(std::max<std::int64_t>(1, samples_)),
              .follows_input = record.has_differed || record.agreements < telling_agreements};
  std::int64_t smaller = 0;
  for (int size = 0; size < size_classes; ++size) {
    const std::int64_t count = record.steps[0][size] + record.steps[1][size];
    if (count > 0 && 2 * smaller <= record.changes) {
      habit.typical_change = record.step_sums[size] / static_cast<double>(count);
    }
    smaller += count;
    habit.falls = habit.falls || record.steps[0][size] > 0;
  }
  habit.scrambled = habit.range > 1e6 && habit.typical_change > habit.range / 16;
  return habit;
}

void RoleLearner::compare_signs(std::span<const FieldReader::Change> changes) {
  for (const auto& [leaf, from, to] : changes) {
    for (std::size_t rank = 0; lively_rank_[leaf] >= 0 && rank < lively_.size(); ++rank) {
      if (const double value = reader_->values()[lively_[rank]]; value != 0) {
        ++agreements_[rank * most_lively + lively_rank_[leaf]][value > 0 ? 1 : 0]
                     [to > from ? 1 : 0];
      }
    }
  }
}

bool RoleLearner::is_speed(std::size_t leaf) const {
  const int rank = lively_rank_[leaf];
  for (std::size_t other = 0; rank >= 0 && other < lively_.size(); ++other) {
    const auto& [negative, positive] = agreements_[rank * most_lively + other];
    // Screens have +y down, and a speed may have it up.
    for (const int rise : {0, 1}) {
      if (lively_[other] != leaf && positive[rise] > 3 + 4 * positive[1 - rise] &&
          negative[1 - rise] > 3 + 4 * negative[rise]) {
        return true;
      }
    }
  }
  return false;
}

/// A situation changes seldom, not for several samples on end, and not at the mere press of a key.
bool RoleLearner::is_situation(std::size_t leaf) const {
  const Record& record = records_[leaf];
  if (record.changes < 4) {
    return true;
  }
  std::int64_t answers = 0;
  for (std::size_t key = 0; key < presses_.size(); ++key) {
    answers += record.answers[key] > 2 + presses_[key] / 8 ? record.answers[key] : 0;
  }
  if (4 * answers > record.changes) {
    return false;
  }
  // Episodes set out again and again from just before the same rare event.
  if (record.values.size() <= few_values && 8 * record.sequels < record.changes) {
    return true;
  }
  // One that lies near the border keeps its role.
  const double rare = rare_changes_a_second * (roles_[leaf].kind == Role::Kind::situation ? 2 : 1);
  // Many bodies set off the same switches again and again, and those belong to none of them.
  const bool is_switch =
      roles_[leaf].body < 0 && std::ranges::max(roles_, {}, &Role::body).body >= few_bodies;
  return 3 * record.repeats < record.changes &&
         (is_switch || static_cast<double>(record.changes) * samples_a_second_ <
                           rare * static_cast<double>(samples_));
}

Role RoleLearner::role_of(std::size_t leaf, bool tides_are_places) const {
  using Kind = Role::Kind;
  const Record& record = records_[leaf];
  const FieldType::Kind type = reader_->leaves()[leaf].type->kind;
  const double range = record.highest - record.lowest;
  const bool few = record.values.size() <= few_values || type == FieldType::Kind::enumeration;
  const double changes_a_second =
      static_cast<double>(record.changes) * samples_a_second_ / static_cast<double>(samples_);
  if (is_situation(leaf)) {
    return {};
  }
  if (record.inert) {
    return {Kind::noise};
  }
  const auto sum = [](const auto& counts, int end) {
    return std::accumulate(counts.begin(), counts.begin() + end, decltype(+counts[0]){});
  };
  const int small = size_class_of(range / 3, size_classes);
  const std::int64_t small_falls = sum(record.steps[0], small);
  const std::int64_t small_rises = sum(record.steps[1], small);
  const bool goes_one_way =
      sum(record.steps[0], size_classes) == 0 || (sum(record.steps[1], size_classes) == 0 && !few);
  if (is_speed(leaf)) {
    return {Kind::speed, std::max(-record.lowest, record.highest) / 2};
  }
  if (few) {
    return {goes_one_way && record.values.size() > 2 ? Kind::noise : Kind::flag};
  }
  if (range > 1e6 && 2 * (small_falls + small_rises) < record.changes + record.changes / 2) {
    return {Kind::noise};
  }
  const bool both_ways = std::min(small_falls, small_rises) > record.changes / 50;
  const bool is_tide = tides_are_places && 2 * (small_falls + small_rises) > record.changes;
  if (!both_ways && !is_tide) {
    return {goes_one_way ? Kind::noise : Kind::timer};
  }
  const double step = sum(record.step_sums, small) / static_cast<double>(small_falls + small_rises);
  // What moves in single steps, as on a board, gets a cell for each.
  const double steps = type == FieldType::Kind::real || changes_a_second > samples_a_second_ / 4
                           ? std::max(1.0, place_cell_seconds * samples_a_second_)
                           : 1;
  return {Kind::place, std::min(step * steps, range / 4), std::max(8 * step, range / 8)};
}

/// Beside a point, a lone place of no record is more likely a heading or a throttle than a body.
void RoleLearner::demote_lone_places(std::vector<Role>& roles) const {
  const std::span<const Leaf> leaves = reader_->leaves();
  std::vector<bool> in_point(roles.size());
  for (std::size_t leaf = 1; leaf < roles.size(); ++leaf) {
    if (roles[leaf - 1].kind == Role::Kind::place && roles[leaf].kind == Role::Kind::place &&
        continues_point(leaves[leaf - 1].path, leaves[leaf].path)) {
      in_point[leaf - 1] = in_point[leaf] = true;
    }
  }
  const bool has_point = std::ranges::count(in_point, true) > 0;
  for (std::size_t leaf = 0; has_point && leaf < roles.size(); ++leaf) {
    if (roles[leaf].kind == Role::Kind::place && !in_point[leaf] &&
        leaves[leaf].path.find('.') == std::string::npos) {
      roles[leaf] = {Role::Kind::speed, (records_[leaf].highest - records_[leaf].lowest) / 3};
    }
  }
}

void RoleLearner::find_bodies(std::vector<Role>& roles) const {
  const std::span<const Leaf> leaves = reader_->leaves();
  const auto owner_of = [&](std::size_t leaf) {
    return std::string_view(leaves[leaf].path).substr(0, leaves[leaf].path.rfind('.') + 1);
  };
  std::vector<std::size_t> firsts;
  std::size_t last = 0;
  for (std::size_t leaf = 0; leaf < roles.size(); ++leaf) {
    if (roles[leaf].kind != Role::Kind::place) {
      continue;
    }
    if (firsts.empty() || !continues_point(leaves[last].path, leaves[leaf].path)) {
      // A point within a body's own record is one that it remembers, or aims at.
      if (!firsts.empty() && !owner_of(last).empty() && owner_of(leaf) != owner_of(last) &&
          owner_of(leaf).starts_with(owner_of(last))) {
        roles[leaf] = {Role::Kind::noise};
        continue;
      }
      firsts.push_back(leaf);
    }
    last = leaf;
    roles[leaf].body = static_cast<int>(firsts.size()) - 1;
    roles[leaf] = roles[leaf].body < most_bodies ? roles[leaf] : Role{Role::Kind::noise};
  }
  firsts.resize(std::min<std::size_t>(firsts.size(), most_bodies));
  for (std::size_t leaf = 0; leaf < roles.size(); ++leaf) {
    const auto owner = std::ranges::find_if(firsts, [&](std::size_t first) {
      return !owner_of(first).empty() && leaves[leaf].path.starts_with(owner_of(first));
    });
    if (roles[leaf].kind != Role::Kind::place && owner != firsts.end()) {
      roles[leaf].body = static_cast<int>(owner - firsts.begin());
      // With many bodies, what is rare in each is common among them.
      if (roles[leaf].kind == Role::Kind::situation && std::ssize(firsts) > few_bodies) {
        roles[leaf].kind = records_[leaf].inert ? Role::Kind::noise : Role::Kind::flag;
      }
    }
  }
}

bool RoleLearner::revise() {
  surprised_ = false;
  next_revision_ = samples_ >= next_revision_ ? 2 * samples_ : next_revision_;
  comparisons_left_ = comparisons_a_revision;
  std::vector<Role> fresh(roles_.size());
  for (const bool tides_are_places : {false, true}) {
    for (std::size_t leaf = 0; leaf < fresh.size(); ++leaf) {
      fresh[leaf] = role_of(leaf, tides_are_places);
    }
    // In a game that runs on by itself, how far it has run is the other half of where one is.
    if (std::ranges::count(fresh, Role::Kind::place, &Role::kind) >= 2) {
      break;
    }
  }
  demote_lone_places(fresh);
  find_bodies(fresh);
  bool changed = false;
  for (std::size_t leaf = 0; leaf < fresh.size(); ++leaf) {
    Role& role = fresh[leaf];
    const Role& old = roles_[leaf];
    const bool alike =
        role.kind == old.kind && role.grain <= 1.4 * old.grain && old.grain <= 1.4 * role.grain;
    role.grain = alike ? old.grain : role.grain;
    changed = changed || !alike;
  }
  roles_ = std::move(fresh);
  return changed;
}

}  // namespace playproof
