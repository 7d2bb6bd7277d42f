#include "explore/exhaustive/hidden_values.hpp"

namespace playproof {
namespace {

/// A cell is crossed in less time than lies between two samples, so a change within one is hidden.
constexpr int samples_a_second = 4;
/// A word that has changed once is given so long to change again, as a count of seconds does.
constexpr std::int64_t patient_samples = 10;
constexpr int telling_changes = 4;
constexpr double long_stay_share = 0.1;
/// A word is followed until it has had so many attempts. One that settled counts for several.
constexpr std::uint32_t most_attempts = 16;
constexpr std::uint32_t settled_attempts = 4;

constexpr std::int64_t first_follow_seconds = 300;
/// In all, for a value that is known to lead to the goal.
constexpr std::int64_t longest_follow_ticks = 4'000'000;
constexpr std::size_t most_unsettled_a_move = 4;
constexpr double hang_seconds = 5;

/// What a word would hold after far longer. It may be a whole number, a float, or the upper half of
/// a double, whose bits all rise and fall with their size.
std::uint32_t extrapolated(std::uint32_t value, std::int64_t step) {
  constexpr std::int32_t huge = 1 << 30;
  constexpr std::int32_t small = 1 << 24;
  constexpr std::uint32_t twenty_doublings = 20U << 23U;
  const auto whole = static_cast<std::int32_t>(value);
  if (step < 0 && whole > 0) {
    // It counts down, and is about to run out.
    return 1;
  }
  if (whole > -small && whole < small) {
    return step > 0 ? huge : -huge;
  }
  return value + twenty_doublings;
}

}  // namespace

HiddenValues::HiddenValues(Explorer& explorer, Closure& closure, MemoryReader& memory)
    : explorer_(&explorer), closure_(&closure), memory_(&memory) {}

/// Returns whether a word has changed that never had.
bool HiddenValues::note_changes(std::int64_t sample, bool same_cell, Drifts& drifts) {
  bool is_news = false;
  for (const auto& [place, before, after] : memory_->between(before_, now_)) {
    is_news = attempts_.try_emplace(place, 0).second || is_news;
    const std::int64_t step = static_cast<std::int32_t>(after - before);
    Drift& drift =
        drifts.try_emplace(place, Drift{.step = step, .first_sample = sample}).first->second;
    drift.erratic = drift.erratic || (step < 0) != (drift.step < 0);
    drift.value = after;
    drift.last_sample = sample;
    ++drift.changes;
    drift.hidden_changes += same_cell ? 1 : 0;
  }
  return is_news;
}

bool HiddenValues::is_building(std::uintptr_t place, const Drift& drift, std::int64_t sample) {
  if (!drift.is_hidden()) {
    return false;
  }
  const std::uint32_t attempts = attempts_[place];
  const std::int64_t first_patience = attempts < 2 ? patient_samples : 1;
  const std::int64_t patience =
      drift.changes < 2 ? first_patience
                        : 2 * (drift.last_sample - drift.first_sample) / (drift.changes - 1);
  return attempts < most_attempts && sample - drift.last_sample < patience;
}

bool HiddenValues::has_settled_anew(const Drifts& drifts) {
  bool is_new = false;
  for (const auto& [place, drift] : drifts) {
    const bool built_up = drift.is_hidden() && drift.hidden_changes >= telling_changes;
    std::uint32_t& attempts = attempts_[place];
    if (built_up && attempts < most_attempts) {
      is_new =
          ends_.insert(Likeness::mixed(Likeness::mixed(1, place), drift.value)).second || is_new;
    }
    const bool was_waited_for =
        drift.changes >= telling_changes || (drift.is_hidden() && attempts < 2);
    attempts += built_up ? settled_attempts : static_cast<std::uint32_t>(was_waited_for);
  }
  return is_new;
}

std::function<std::uint64_t()> HiddenValues::standing_of(const Drifts& drifts) {
  SavedState built;
  memory_->capture(built);
  return [this, built, drifts] {
    memory_->capture(now_);
    std::uint64_t lost = 0;
    for (const auto& [place, before, after] : memory_->between(built, now_)) {
      const auto found = drifts.find(place);
      if (found != drifts.end() && found->second.is_hidden() &&
          found->second.changes >= telling_changes &&
          (static_cast<std::int32_t>(after - before) < 0) != (found->second.step < 0)) {
        lost = Likeness::mixed(lost, place);
      }
    }
    return lost;
  };
}

NodeId HiddenValues::follow(NodeId node, const Move& move, std::int64_t most_ticks,
                            Drifts& drifts) {
  Executor& executor = explorer_->executor();
  const int ticks = std::max(move.ticks, explorer_->ticks_per_second() / samples_a_second);
  closure_->begin_walk(node);
  const std::int64_t last_depth = executor.depth() + most_ticks;
  // What changes only as the input does is over after the first time.
  std::optional<std::uint64_t> cell = closure_->stray(move, ticks);
  memory_->capture(now_);
  std::vector<NodeId> aged;
  std::int64_t next_news = telling_changes;
  // What is counted in seconds shows only to one who stays for more than one.
  const std::int64_t least_samples =
      move == Move() || explorer_->rng().chance(long_stay_share) ? patient_samples : 1;
  bool builds = true;
  for (std::int64_t sample = 1; cell && builds && executor.depth() < last_depth; ++sample) {
    const std::optional<std::uint64_t> before = std::exchange(cell, closure_->stray(move, ticks));
    std::swap(before_, now_);
    memory_->capture(now_);
    // A value that acts may set a flag only for a while.
    if (note_changes(sample, cell == before, drifts) && cell && sample >= next_news) {
      aged.push_back(executor.share());
      next_news = 2 * sample;
    }
    const auto builds_up = [&](const auto& entry) {
      return is_building(entry.first, entry.second, sample);
    };
    builds = explorer_->has_budget() &&
             (sample < least_samples || std::ranges::any_of(drifts, builds_up));
  }
  const bool is_unsettled = cell && builds;
  if (is_unsettled) {
    const std::int64_t last_sample = (most_ticks - 1) / ticks;
    std::erase_if(drifts, [&](const auto& entry) {
      return !is_building(entry.first, entry.second, last_sample);
    });
  }
  const bool has_aged = (has_settled_anew(drifts) && cell) || is_unsettled;
  const NodeId end = has_aged ? executor.share() : no_node;
  if (has_aged) {
    closure_->seed_aged(end, standing_of(drifts));
  }
  std::for_each(aged.rbegin(), aged.rend(), [&](NodeId each) { closure_->seed_aged(each); });
  return is_unsettled ? end : no_node;
}

void HiddenValues::try_move(NodeId node, const Move& move) {
  Drifts drifts;
  const NodeId end =
      follow(node, move, first_follow_seconds * explorer_->ticks_per_second(), drifts);
  if (end == no_node) {
    return;
  }
  std::size_t count = 0;
  for (const auto& [place, drift] : drifts) {
    attempts_[place] = most_attempts;
    if (memory_->can_write() && drift.changes >= telling_changes &&
        count++ < most_unsettled_a_move) {
      unsettled_.push_back({end, move, place, drift});
    }
  }
}

/// A game need not bear such a value, and its death then shows nothing.
bool HiddenValues::leads_to_goal(const Unsettled& value, std::int64_t ticks) {
  Executor& executor = explorer_->executor();
  const auto search_copy = [&] {
    const std::int64_t first = executor.ticks();
    const std::int64_t finds = explorer_->objective().finds();
    closure_->begin_walk(value.node);
    memory_->write(value.place, extrapolated(value.drift.value, value.drift.step));
    if (closure_->stray(value.move, std::max(2, value.move.ticks))) {
      closure_->seed_aged(executor.share(), standing_of({{value.place, value.drift}}));
      closure_->run(ticks);
    }
    return std::array{explorer_->objective().finds() - finds, executor.ticks() - first};
  };
  const auto [finds, played] = ask_worker(search_copy, hang_seconds).answer;
  executor.count_ticks(played);
  return finds > 0;
}

void HiddenValues::test_unsettled(std::int64_t ticks) {
  Unsettled value = unsettled_.back();
  unsettled_.pop_back();
  if (!value.leads_on && !leads_to_goal(value, ticks)) {
    return;
  }
  still_changing_ = memory_->name_of(value.place);
  const std::int64_t depth = explorer_->tree()[value.node].depth;
  attempts_[value.place] = 0;
  Drifts drifts;
  const NodeId end = depth < longest_follow_ticks
                         ? follow(value.node, value.move,
                                  std::min(3 * depth, longest_follow_ticks - depth), drifts)
                         : no_node;
  attempts_[value.place] = most_attempts;
  if (end != no_node && drifts.contains(value.place)) {
    unsettled_.push_back({end, value.move, value.place, value.drift, true});
  } else if (depth < longest_follow_ticks && explorer_->has_budget()) {
    still_changing_ = given_up_;
  } else {
    given_up_ = still_changing_;
  }
}

}  // namespace playproof
