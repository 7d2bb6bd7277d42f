#pragma once

#include <optional>

#include "layers/compare/divergence.hpp"
#include "layers/compare/hunter.hpp"

namespace playproof::compare {

/// Shrinks a candidate within about `shrink_ticks`, confirms it in fresh processes, and writes its
/// tape to `file` and its pictures beside that. Nothing if its tape alone does not show it.
std::optional<Divergence> confirmed(const BuildPair& builds, const CandidateDivergence& candidate,
                                    std::int64_t shrink_ticks, const fs::path& file);

/// FILE:LINE, as from the project's root.
std::string line_name(const SourceLine& line);

}  // namespace playproof::compare
