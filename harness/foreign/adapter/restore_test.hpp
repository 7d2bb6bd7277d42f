#pragma once

#include <string>

#include "playproof/game.hpp"

namespace playproof::detail {

/// Plays at random, goes back, and plays the same again. Says which field then differs, if one
/// does.
std::string restore_fault(Instance& instance, const Controls& controls);

}  // namespace playproof::detail
