#pragma once

#include <optional>

#include "playproof/search_likeness.hpp"

#include "checks/atlas.hpp"

namespace guardians {

/// The beast under control is told apart by where it is and how it moves. All else is told apart
/// only by the device that it works or the region that it waits in: the joint positions of three
/// beasts and their stones are far too many to search.
void describe_likeness(Atlas& atlas, const State& state, pp::Likeness& like);

/// The tile in which an airborne beast is held up, by wind or by bouncing on fire, if it is.
std::optional<Tile> draught_under(const Stage& stage, const State& state, Who who);

/// Whether a beast, a stone or the orb is on its way down.
bool is_falling(const Stage& stage, const State& state, Who who);
bool any_load_is_falling(const State& state);

}  // namespace guardians
