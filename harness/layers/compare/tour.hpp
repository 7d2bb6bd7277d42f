#pragma once

#include <span>
#include <string>

#include "explore/corpus/trail.hpp"
#include "project/project.hpp"

namespace playproof::compare {

/// For a game that goes on from one stage to the next when none is asked for: a route from its
/// start that strings together the stages' own `guides`, for as far as that works. It runs game
/// code, so call it in a worker.
Route tour_of(const Project& project, const Game& game, std::span<const std::string> stages,
              std::span<const Trail> guides);

}  // namespace playproof::compare
