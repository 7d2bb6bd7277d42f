#pragma once

#include "layers/oracles/leak/cycles.hpp"

namespace playproof::oracles {

inline const Setting leak_setting{.conditions = {.meters_heap = true}, .draws_every = 61};

/// What one place in the game's code holds more and more of.
struct Growth {
  std::string signature;
  Resource resource = Resource::heap;
  std::string place;
  std::string stack;
  /// For each round, in the later half of them.
  double count = 0;
  double bytes = 0;
  /// At the end of some rounds, evenly spaced: bytes, or files.
  std::vector<double> held;
  std::int64_t rounds = 0;
  /// The one that it is named for.
  AllocationSite site;
};
PLAYPROOF_FIELDS(Growth, signature, resource, place, stack, count, bytes, held, rounds, site)

/// Plays so many rounds, a power of two, or stops once nothing grows any more. The largest comes
/// first. With a `suspect`, it waits for slow growth only there.
std::vector<Growth> growth_in(Rig& rig, const Cycle& cycle, std::int64_t rounds,
                              const AllocationSite* suspect = nullptr);

/// Whether other play has the game give most of it back, as it does a round's replay or its history
/// of moves.
bool is_given_back(Rig& rig, const Cycle& cycle, const Growth& growth);

}  // namespace playproof::oracles
