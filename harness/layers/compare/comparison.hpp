#pragma once

#include "layers/compare/build_pair.hpp"
#include "layers/compare/divergence.hpp"

namespace playproof::compare {

/// Compares one game of either build. Tapes and pictures go into the layer's folder of the report.
GameComparison compare_game(const Project& project, const std::string& game, const Base& base,
                            const CompareOptions& options);

/// The plainest difference from a base that differs at this line, or in a stage.
std::optional<Divergence> difference_at(const Project& project, const Game& game, const Base& base,
                                        const CompareOptions& options, Change change);

}  // namespace playproof::compare
