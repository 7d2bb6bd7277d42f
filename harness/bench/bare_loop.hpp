#pragma once

#include "core/session.hpp"

namespace playproof::bench {

/// Processor seconds for this many ticks of a game and nothing else: random keys and drags, with a
/// fresh start every twenty seconds of play.
double bare_loop_seconds(Session& session, std::int64_t ticks, bool with_invariants);

}  // namespace playproof::bench
