#pragma once

#include <vector>

#include "explore/probes/trials.hpp"

namespace playproof {

/// The hero's place and speed, a few other things that play moves, and what changes seldom. A
/// clock, noise, an address and a copy of another are none.
std::vector<FoundProbe> chosen_probes(Trials& trials, double hang_seconds);

}  // namespace playproof
