#pragma once

#include <functional>
#include <string>

#include "core/session.hpp"

// The routes of the reach layer all begin at `start`.
namespace playproof::reach {

/// A whole tape, headed by `comment` if there is one.
std::string route_tape(const TapeSetup& setup, const Route& route, std::string_view comment = {});

/// Plays a route with no checks, and calls `visit` at tick 0 and after each step.
void play_from_start(Session& session, const Route& route, const std::function<void()>& visit = {});

}  // namespace playproof::reach
