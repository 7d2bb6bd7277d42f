// A comparison plays only *plain* tapes: input, waits, `start`, `set` and `cheat`. What both builds
// are to do is then the same, whatever either of them makes of it.
#pragma once

#include <functional>
#include <vector>

#include "core/session.hpp"
#include "explore/corpus/trail.hpp"
#include "project/project.hpp"

namespace playproof::compare {

/// Carries out a `set` or a `cheat`. Throws BadInput.
void apply_change(Session& session, const Command& command);
/// That command as a line; empty for any other.
std::string change_line(const Command& command);

/// Whoever plays a plain tape. A false ends it.
struct Actor {
  std::function<bool(bool starts)> begin;
  std::function<void(const Event&)> send;
  std::function<bool()> step;
  std::function<bool(const Command&)> change;
};

/// Begins the game and plays a plain opening.
bool act_out(const std::string& opening, const Actor& actor);

bool has_cheats(const Trail& trail);

/// Plays any tape on this build, and gives it as plain trails: one up to each shot and each thing
/// that input cannot do, and one to its end. It runs game code, so call it in a worker.
std::vector<std::string> plain_tapes_of(const Project& project, const Tape& tape,
                                        const TapeSetup& setup);

}  // namespace playproof::compare
