#pragma once

#include <span>

#include "explore/probes/trials.hpp"

namespace playproof {

/// How one variable has behaved in the trials.
struct Conduct {
  /// The share of samples in which it is not as with no input: of all, and of each run's first.
  double answers = 0;
  double prompt_answers = 0;
  /// The state in which it answers most.
  std::size_t best_state = 0;
  /// Its steps against its spread: near 0 for what glides, and 2 for noise.
  double roughness = 2;
  double typical_step = 0;
  double range = 0;
  /// Up to 16.
  std::size_t values = 0;
  double changes_a_second = 0;
  /// The share of states in which it changes with no input.
  double restlessness = 0;
  /// Of its small steps.
  bool goes_both_ways = false;
};

/// With `where_it_answers`, it is judged only in such states, as the same memory may elsewhere hold
/// something else.
Conduct conduct_of(std::span<const double> series, bool where_it_answers);

/// Each is from 0 to 1, whatever the sign.
double likeness_of(std::span<const double> one, std::span<const double> other);
double likeness_to_steps(std::span<const double> speed, std::span<const double> place,
                         double range);

}  // namespace playproof
