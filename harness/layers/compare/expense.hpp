#pragma once

#include "layers/compare/build_pair.hpp"

namespace playproof::compare {

/// A sentence each if play that goes the same way in both builds takes clearly more work, or more
/// memory, in the changed one. Its tapes go into the layer's folder.
std::vector<std::string> rises_in_expense(const BuildPair& builds);

}  // namespace playproof::compare
