#pragma once

#include "layers/oracles/rig.hpp"
#include "layers/oracles/whereabouts.hpp"

namespace playproof::oracles {

/// No player is quicker.
inline constexpr std::int64_t shortest_round = 8;

/// A stretch of input that may bring play back to where it began, and the way to it.
struct Cycle {
  Trail way;
  Route round;

  /// As a tape, which has a few rounds.
  Trail trail() const;
};

/// The reverse. With no input at its end that repeats, a round is a second of waiting.
Cycle cycle_ending(const Trail& trail);

/// The ticks from `begin` up to `end` of a trail, and then whatever leaves held what was held.
Cycle cycle_within(const Trail& trail, std::int64_t begin, std::int64_t end);

/// Stretches that may do again what was done in these ticks. `course` has a place for each tick of
/// the trail, and one for its beginning.
std::vector<std::pair<std::int64_t, std::int64_t>> stretches_around(
    std::span<const std::int64_t> ticks, const Route& route, std::span<const Whereabouts> course);

}  // namespace playproof::oracles
