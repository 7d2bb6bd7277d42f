// Playing a candidate's trail again on both builds. Each of these runs game code, so call it in a
// worker.
#pragma once

#include <optional>

#include "layers/compare/divergence.hpp"
#include "layers/compare/hunter.hpp"

namespace playproof::compare {

/// A route with fewer inputs and ticks that ends on the first tick at which the candidate's key
/// differs.
Route shrunk_route(const BuildPair& builds, const CandidateDivergence& candidate,
                   const Trail& trail, std::int64_t budget_ticks);

/// What differs on the trail's last tick, and which changed lines ran in it. Nothing unless the
/// candidate's key is among it.
std::optional<Divergence> examined(const BuildPair& builds, const CandidateDivergence& candidate,
                                   const Trail& trail);

/// The changed lines that would be named for a difference on its last tick.
std::vector<std::string> lines_run_along(const BuildPair& builds, const Trail& trail);

/// A difference of state is seldom to be seen at once, so each build plays on for a moment first.
void photograph_trail(const BuildPair& builds, const CandidateDivergence& candidate,
                      const Trail& trail, const fs::path& before, const fs::path& after);

}  // namespace playproof::compare
