#pragma once

#include "playproof/search.hpp"

#include "sim/state.hpp"

namespace bonemaze {

/// What makes states alike, which inputs are worth trying and what progress looks like.
void declare_hints(pp::Search<World, State>& search);

}  // namespace bonemaze
