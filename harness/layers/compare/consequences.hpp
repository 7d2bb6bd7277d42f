#pragma once

#include "layers/compare/build_pair.hpp"
#include "layers/compare/divergence.hpp"

namespace playproof::compare {

/// Has each build's own gate judge the goals of these stages, deep ones too, and adds the ways in
/// which the verdicts part, the worst first.
void add_consequences(const BuildPair& builds, const std::vector<std::string>& stages,
                      GameComparison& comparison);

}  // namespace playproof::compare
