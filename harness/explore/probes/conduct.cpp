#include "explore/probes/conduct.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace playproof {
namespace {

constexpr std::size_t run_length = Trials::samples_a_run;
constexpr std::size_t state_length = run_length * Trials::runs_a_state;
constexpr std::size_t prompt_samples = 12;
constexpr std::size_t most_counted_values = 16;
/// A step of more than this share of the range is a leap, as to another room.
constexpr double leap_share = 0.4;
/// In the others the hero may be dead, or not yet under way.
constexpr std::size_t telling_states = 3;
constexpr double fewest_pairs = 24;

/// Each state has a mean of its own, as two things are not alike for being in the same room.
class Correlation {
 public:
  void add(double a, double b) {
    if (!std::isnan(a + b)) {
      origin_ = part_.count == 0 ? std::pair(a, b) : origin_;
      a -= origin_.first;
      b -= origin_.second;
      part_ = {part_.count + 1,  part_.a + a,      part_.b + b,
               part_.aa + a * a, part_.bb + b * b, part_.ab + a * b};
    }
  }
  void end_state() {
    if (const Sums part = std::exchange(part_, {}); part.count > 0) {
      all_.count += part.count;
      all_.aa += part.aa - part.a * part.a / part.count;
      all_.bb += part.bb - part.b * part.b / part.count;
      all_.ab += part.ab - part.a * part.b / part.count;
    }
  }
  double size() const {
    return all_.count < fewest_pairs || all_.aa * all_.bb <= 0
               ? 0
               : std::abs(all_.ab) / std::sqrt(all_.aa * all_.bb);
  }
  double variance() const { return all_.aa / std::max(1.0, all_.count); }

 private:
  struct Sums {
    double count = 0;
    double a = 0;
    double b = 0;
    double aa = 0;
    double bb = 0;
    double ab = 0;
  };
  std::pair<double, double> origin_;
  Sums part_;
  Sums all_;
};

struct Answers {
  double all = 0;
  double prompt = 0;
};

Answers answers_in(std::span<const double> state) {
  Answers answers;
  for (std::size_t i = run_length; i < state.size(); ++i) {
    const bool differs = std::abs(state[i] - state[i % run_length]) > 0;
    answers.all += differs ? 1.0 / (state_length - run_length) : 0;
    answers.prompt += differs && i % run_length < prompt_samples
                          ? 1.0 / prompt_samples / (Trials::runs_a_state - 1)
                          : 0;
  }
  return answers;
}

void judge_steps(std::vector<double> steps, double variance, double samples, Conduct& conduct) {
  conduct.changes_a_second = static_cast<double>(steps.size()) / samples * Trials::samples_a_second;
  const auto all = static_cast<double>(steps.size());
  double squares = 0;
  for (const double step : steps) {
    squares += step * step;
  }
  std::erase_if(steps, [&](double step) { return std::abs(step) > leap_share * conduct.range; });
  if (steps.empty() || variance <= 0) {
    return;
  }
  const auto rises =
      static_cast<double>(std::ranges::count_if(steps, [](double step) { return step > 0; }));
  const auto small = static_cast<double>(steps.size());
  conduct.goes_both_ways = std::min(rises, small - rises) > 0.04 * small && small > 0.85 * all;
  conduct.roughness = squares / samples / variance;
  std::ranges::sort(steps, {}, [](double step) { return std::abs(step); });
  conduct.typical_step = std::abs(steps[steps.size() / 2]);
}

}  // namespace

Conduct conduct_of(std::span<const double> series, bool where_it_answers) {
  Conduct conduct;
  std::set<double> values;
  std::vector<double> steps;
  Correlation spread;
  double lowest = HUGE_VAL;
  double highest = -HUGE_VAL;
  double samples = 0;
  double most = -1;
  std::vector<Answers> by_state;
  const auto states = static_cast<double>(series.size()) / state_length;
  for (std::size_t first = 0; first < series.size(); first += state_length) {
    const std::span<const double> state = series.subspan(first, state_length);
    const Answers answers = answers_in(state);
    by_state.push_back(answers);
    conduct.best_state =
        answers.all + answers.prompt > most ? first / state_length : conduct.best_state;
    most = std::max(most, answers.all + answers.prompt);
    bool is_restless = false;
    for (std::size_t i = 0; i < state.size() && (answers.all > 0 || !where_it_answers); ++i) {
      if (std::isnan(state[i])) {
        continue;
      }
      ++samples;
      spread.add(state[i], 0);
      lowest = std::min(lowest, state[i]);
      highest = std::max(highest, state[i]);
      values.insert(values.size() < most_counted_values ? state[i] : *values.begin());
      if (i % run_length > 0 && std::abs(state[i] - state[i - 1]) > 0) {
        steps.push_back(state[i] - state[i - 1]);
        is_restless = is_restless || i < run_length;
      }
    }
    spread.end_state();
    conduct.restlessness += is_restless ? 1 / states : 0;
  }
  std::ranges::sort(by_state, std::greater(),
                    [](const Answers& each) { return each.all + each.prompt; });
  by_state.resize(std::min(by_state.size(), telling_states));
  for (const Answers& answers : by_state) {
    conduct.answers += answers.all / static_cast<double>(by_state.size());
    conduct.prompt_answers += answers.prompt / static_cast<double>(by_state.size());
  }
  conduct.values = values.size();
  conduct.range = std::max(0.0, highest - lowest);
  judge_steps(std::move(steps), spread.variance(), std::max(1.0, samples), conduct);
  return conduct;
}

double likeness_of(std::span<const double> one, std::span<const double> other) {
  Correlation correlation;
  for (std::size_t i = 0; i < one.size(); ++i) {
    correlation.add(one[i], other[i]);
    if ((i + 1) % state_length == 0) {
      correlation.end_state();
    }
  }
  return correlation.size();
}

double likeness_to_steps(std::span<const double> speed, std::span<const double> place,
                         double range) {
  Correlation correlation;
  // A game may move less often than it is sampled.
  constexpr std::size_t span = 3;
  for (std::size_t i = 0; i < place.size(); ++i) {
    const double step = i % run_length >= span ? place[i] - place[i - span] : 0;
    // Against a wall it does not move at all, whatever its speed.
    if (step != 0 && std::abs(step) <= leap_share * range) {
      correlation.add(speed[i - 2] + speed[i - 1] + speed[i], step);
    }
  }
  correlation.end_state();
  return correlation.size();
}

}  // namespace playproof
