#pragma once

#include <string>
#include <vector>

#include "explore/run/lane.hpp"
#include "layers/compare/build_pair.hpp"

namespace playproof::compare {

/// A lane for each stage that both builds open, with its witnesses, scenes and regressions as
/// guides. Tapes that cheat, tune or bring their own stage get lanes apart, which keep near them.
/// A tape that cannot be played is named in `notes`.
std::vector<Lane> hunt_lanes(const BuildPair& builds, std::vector<std::string>& notes);

}  // namespace playproof::compare
