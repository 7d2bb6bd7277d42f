#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/library.hpp"
#include "core/tape/tape.hpp"

namespace playproof {

/// A game's own stages, in order. A game that has none has one called "default".
std::vector<std::string> stage_names(const Library& library, const Game& game);

/// A set-up for one of the game's own stages, or for a stage file relative to `folder`. A file
/// that is not one of the game's own is read into the set-up, so that tapes written from it can be
/// moved. Empty means the game's default. Throws BadInput.
TapeSetup setup_for(const Library& library, const Game& game, std::string_view name_or_file,
                    const std::string& folder = {});

/// What the World of this set-up is made from. Throws BadInput.
StageChoice choose_stage(const Library& library, const Game& game, const TapeSetup& setup);

}  // namespace playproof
