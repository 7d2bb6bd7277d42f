#pragma once

#include <string>

#include "explore/exhaustive/closure.hpp"

namespace playproof::reach {

/// Which hint, or which guess, kept a search at this resolution from where the gap's moves lead.
std::string blame_for(const Gap& gap, Session& session, Abstraction& abstraction, int fineness);

}  // namespace playproof::reach
