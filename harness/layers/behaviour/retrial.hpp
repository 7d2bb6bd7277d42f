// Playing a clue's trail again on both builds. Each of these runs game code, so call it in a
// worker.
#pragma once

#include <optional>

#include "layers/behaviour/difference.hpp"
#include "layers/behaviour/hunter.hpp"

namespace playproof::behaviour {

/// A route with fewer inputs and ticks that ends on the first tick at which the clue's key differs.
Route shrunk_route(const Inquest& inquest, const Clue& clue, const Trail& trail,
                   std::int64_t budget_ticks);

/// What differs on the trail's last tick, and which changed lines ran in it. Nothing unless the
/// clue's key is among it.
std::optional<Divergence> examined(const Inquest& inquest, const Clue& clue, const Trail& trail);

/// A difference of state is seldom to be seen at once, so each build plays on for a moment first.
void photograph_trail(const Inquest& inquest, const Clue& clue, const Trail& trail,
                      const fs::path& before, const fs::path& after);

}  // namespace playproof::behaviour
