#pragma once

#include "playproof/checks.hpp"
#include "playproof/search.hpp"

#include "sim/state.hpp"

namespace starter {

void declare_checks(pp::Checks<World, State>& checks);
void declare_search(pp::Search<World, State>& search);

}  // namespace starter
