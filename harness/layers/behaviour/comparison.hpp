#pragma once

#include "layers/behaviour/difference.hpp"
#include "layers/behaviour/inquest.hpp"

namespace playproof::behaviour {

/// Compares one game of either build. Tapes and pictures go into the layer's folder of the report.
GameComparison compare_game(const Project& project, const std::string& game, const Base& base,
                            const CompareOptions& options);

}  // namespace playproof::behaviour
