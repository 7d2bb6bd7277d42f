#include "playproof/foreign.hpp"

namespace crates {
playproof::ForeignGame adapter();
}  // namespace crates

namespace blind_crates {

/// The crates, with no probes.
playproof::Game game() {
  playproof::ForeignGame blind = crates::adapter();
  blind.name = "blind_crates";
  blind.probes.clear();
  return playproof::make_foreign_game(blind);
}

}  // namespace blind_crates
