#pragma once

#include <span>
#include <vector>

#include "core/session.hpp"
#include "explore/observe/leaves.hpp"

namespace playproof {

/// For each leaf that differs among these states: whether it was never seen to affect any
/// other, as with a camera or a mute button. Each state is given another's value and
/// played beside itself, in a worker, as the game may not bear that. The fields must be the state.
std::vector<bool> inert_leaves(Session& session, std::span<const Leaf> leaves,
                               std::span<const SavedState> states, std::int64_t& ticks);

}  // namespace playproof
