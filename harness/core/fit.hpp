#pragma once

#include "core/session.hpp"
#include "core/tape/tape.hpp"

// Whether a tape's lines fit the game and the limits. Each check throws BadInput if they do not.
namespace playproof {

BadInput too_many_ticks();

/// Refuses a tape whose waits pass the limit, before any of it is played.
void check_length(const Library& library, const Tape& tape);

void check_tune(const Game& game, const Tune& tune);

/// The game's cheat of that name, if it takes that many arguments.
const BoundChecks::Cheat& cheat_for(const Session& session, const command::Cheat& line);

}  // namespace playproof
