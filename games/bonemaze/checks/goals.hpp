#pragma once

#include "playproof/search.hpp"

#include "sim/state.hpp"

namespace bonemaze {

void declare_search(pp::Search<World, State>& search);

}  // namespace bonemaze
