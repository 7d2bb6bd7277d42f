// A witness ends with the state's hash at a few of its ticks, in lines of the form `#: at TICK
// HASH`. They are comments, and are read only once the witness no longer reaches its goal.
#pragma once

#include <string>

#include "core/session.hpp"

namespace playproof::reach {

std::string landmarks_of(Session& session, const Route& route);

/// Where play along a stale witness leaves the course that it took when it was stored. If its
/// landmarks cannot tell, where the route that `replaces` it first takes other input.
std::string where_it_parts(Session& session, const std::string& witness_text, const Route& witness,
                           const Route* replaces);

}  // namespace playproof::reach
