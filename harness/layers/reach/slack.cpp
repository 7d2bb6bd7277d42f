#include "layers/reach/slack.hpp"

#include <ranges>

#include <fmt/core.h>

namespace playproof::reach {
namespace {

constexpr int most_slack_measured = 4;
/// How far to either side `loosen` looks for the ends of an input's window.
constexpr int widest_shift = 4 * most_slack_measured;
constexpr int loosening_passes = 4;

/// The inputs of a trial's route, each of which can be tried at another time.
class Timings {
 public:
  explicit Timings(Trial& trial) : trial_(&trial), moments_(input_moments(trial.route())) {}

  std::size_t size() const { return moments_.size(); }
  std::int64_t tick(std::size_t input) const { return moments_[input]; }

  bool works(std::size_t input, std::int64_t by) {
    by = possible(input, by);
    return by == 0 || trial_->play(shifted(input, by), first_change(input, by), grace_ticks());
  }

  /// The largest shift up to `most`, which may be negative, that works.
  int furthest(std::size_t input, int most) {
    if (works(input, most)) {
      return most;
    }
    int good = 0;
    for (int bad = most; std::abs(bad - good) > 1;) {
      const int middle = (good + bad) / 2;
      (works(input, middle) ? good : bad) = middle;
    }
    return good;
  }

  bool move(std::size_t input, std::int64_t by) {
    by = possible(input, by);
    const bool moved =
        by != 0 && trial_->adopt(shifted(input, by), first_change(input, by), grace_ticks());
    moments_ = input_moments(trial_->route());
    return moved;
  }

 private:
  /// A player goes on holding the last input until the goal comes.
  int grace_ticks() const { return trial_->ticks_per_second() / 2; }

  /// An input cannot come before the one ahead of it.
  std::int64_t possible(std::size_t input, std::int64_t by) const {
    return std::max(by, (input == 0 ? 0 : moments_[input - 1] + 1) - moments_[input]);
  }

  std::int64_t first_change(std::size_t input, std::int64_t by) const {
    return moments_[input] + std::min<std::int64_t>(by, 0);
  }

  Route shifted(std::size_t input, std::int64_t by) const {
    Route route = trial_->route();
    for (TimedEvent& timed : route.events) {
      timed.tick += timed.tick >= moments_[input] ? by : 0;
    }
    route.ticks += by;
    return route;
  }

  Trial* trial_;
  std::vector<std::int64_t> moments_;
};

}  // namespace

std::string to_string(const Slack& slack) {
  if (!slack.tightest_tick && slack.ticks == 0) {
    return "not measured: the route is too long";
  }
  return fmt::format("{} tick{}{}", slack.ticks, slack.ticks == 1 ? "" : "s",
                     slack.tightest_tick ? "" : " or more");
}

Slack measure_slack(Trial& trial, std::int64_t budget_ticks) {
  const std::int64_t until = trial.ticks_played() + budget_ticks;
  Timings timings(trial);
  for (int by = 1; by <= most_slack_measured; ++by) {
    for (std::size_t input = timings.size(); input-- > 0;) {
      if (trial.ticks_played() >= until) {
        return {by - 1};
      }
      if (!timings.works(input, by) || !timings.works(input, -by)) {
        return {by - 1, timings.tick(input)};
      }
    }
  }
  return {most_slack_measured};
}

std::vector<std::int64_t> tight_inputs(Trial& trial, int slack_ticks, std::size_t most) {
  Timings timings(trial);
  std::vector<std::int64_t> ticks;
  for (std::size_t input = timings.size(); input-- > 0 && ticks.size() <= most;) {
    for (int by = -slack_ticks; by <= slack_ticks; ++by) {
      if (!timings.works(input, by)) {
        ticks.push_back(timings.tick(input));
      }
    }
  }
  return ticks;
}

void loosen(Trial& trial, std::int64_t budget_ticks) {
  const std::int64_t until = trial.ticks_played() + budget_ticks;
  Timings timings(trial);
  bool moved = true;
  for (int pass = 0; pass < loosening_passes && std::exchange(moved, false); ++pass) {
    for (std::size_t input = 0; input < timings.size() && trial.ticks_played() < until; ++input) {
      if (!timings.works(input, most_slack_measured) ||
          !timings.works(input, -most_slack_measured)) {
        const int middle =
            (timings.furthest(input, widest_shift) + timings.furthest(input, -widest_shift)) / 2;
        moved = timings.move(input, middle) || moved;
      }
    }
  }
}

}  // namespace playproof::reach
