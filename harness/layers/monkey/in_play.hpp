#pragma once

#include "core/session.hpp"
#include "explore/input/move.hpp"

namespace playproof {

/// Whether a program is in play, and not in a menu. A menu has few states, and takes no heed of how
/// long a key is held. So it is play if the arrows in different orders, or the keys that act here
/// held for different times, each end in another frame. It leaves the session anywhere.
bool is_in_play(Session& session, Keys acting);

}  // namespace playproof
