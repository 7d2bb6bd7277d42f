#pragma once

#include <set>

#include "layers/compare/build_pair.hpp"
#include "layers/compare/divergence.hpp"

namespace playproof::compare {

PatchedFile patched(const std::string& name, const std::string& before, const std::string& after);

/// The change as a diff of its sources and stages. `sites` is the code that ran, in order.
std::vector<PatchedFile> patch_of(const BuildPair& builds, const SourcePair& sources,
                                  std::span<const Site> sites);

/// As the report's page reads it. With `ran`, only those lines, as FILE:LINE, are marked.
std::string patch_json(std::span<const PatchedFile> patch,
                       const std::vector<std::string>* ran = nullptr);

}  // namespace playproof::compare
