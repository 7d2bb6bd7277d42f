#pragma once

#include "playproof/rng.hpp"

#include "core/tape/route.hpp"

namespace playproof {

/// Makes an event and all after it later; or earlier, but not than the event before.
void delay_from(Route& route, std::size_t first, std::int64_t ticks);

/// `route` played a little differently: early, late, or with a slip of the finger.
Route varied(Route route, const Controls& controls, Rng& rng);

}  // namespace playproof
