#pragma once

#include <string>

#include "layers/reach/trial.hpp"

// An input is early or late when the wait before it is shorter or longer, and the rest of the route
// follows unchanged.
namespace playproof::reach {

struct Slack {
  /// Any one input may be this many ticks early or late.
  int ticks = 0;
  /// The input that may be no more than that; none if the measuring stopped first.
  std::optional<std::int64_t> tightest_tick;
};

/// "2 ticks", or "4 ticks or more".
std::string to_string(const Slack& slack);

Slack measure_slack(Trial& trial, std::int64_t budget_ticks);

/// The tick of an input for each shift of up to `slack_ticks` that it does not bear, the last input
/// first. It stops once there are more than `most`.
std::vector<std::int64_t> tight_inputs(Trial& trial, int slack_ticks, std::size_t most);

/// Moves each input toward the middle of the time in which it works. A search stops at the first
/// timing that will do, which says little about how exact a player must be.
void loosen(Trial& trial, std::int64_t budget_ticks);

}  // namespace playproof::reach
