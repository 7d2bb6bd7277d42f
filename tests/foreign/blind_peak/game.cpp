#include "playproof/foreign.hpp"

namespace peak {
playproof::ForeignGame adapter();
}  // namespace peak

namespace blind_peak {

/// The peak, with no probes.
playproof::Game game() {
  playproof::ForeignGame blind = peak::adapter();
  blind.name = "blind_peak";
  blind.probes.clear();
  return playproof::make_foreign_game(blind);
}

}  // namespace blind_peak
