#pragma once

#include <string>
#include <vector>

#include "layers/compare/hunter.hpp"

namespace playproof::compare {

struct Hunt {
  /// The plainest first.
  std::vector<CandidateDivergence> candidates;
  /// The code that ran, in order.
  std::vector<Site> sites;
  /// Those on which the states parted.
  std::vector<std::string> stages;
  std::int64_t ticks = 0;
  /// What a game draws with GL calls of its own is not compared.
  bool draws_natively = false;
  std::vector<std::string> notes;
  /// What could not be compared.
  std::vector<std::string> doubts;
};

/// Replays the stored tapes on both builds and then explores, in rounds. After the first, the
/// budget goes to the lanes that come nearest the change. The result does not depend on the
/// workers.
Hunt hunt_differences(const BuildPair& builds);

}  // namespace playproof::compare
