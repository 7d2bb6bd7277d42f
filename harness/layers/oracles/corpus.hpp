#pragma once

#include "explore/run/lane.hpp"
#include "layers/oracles/oracle.hpp"
#include "project/jobs/job.hpp"

namespace playproof::oracles {

/// The ways to a campaign's rarest states and screens, the tapes that it set out from, and then
/// those spliced together.
Hearing hearing_of(const GamePlan& plan, std::span<const Lane> lanes,
                   std::span<const LaneState> states);

inline bool is_input_alone(const Trail& trail) {
  return trail.opening.empty() || trail.opening == start_opening;
}

}  // namespace playproof::oracles
