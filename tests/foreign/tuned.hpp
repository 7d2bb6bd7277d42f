#pragma once

#include "playproof/game.hpp"

namespace crates {
playproof::Game game();
}  // namespace crates

namespace hoard {
playproof::Game game();
}  // namespace hoard

namespace playproof {

/// The game under another name, with one tunable changed for good.
inline Game always_tuned(Game game, std::string name, const Tune& tune) {
  game.name = std::move(name);
  game.open = [open = game.open, tune](const StageChoice& stage, std::span<const Tune> /*tunes*/) {
    return open(stage, std::span(&tune, 1));
  };
  return game;
}

}  // namespace playproof
