#include "adapter.hpp"

namespace blind_cave {

/// The cave, with no probes.
playproof::Game game() {
  playproof::ForeignGame blind = cave::definition();
  blind.name = "blind_cave";
  blind.probes.clear();
  blind.saved_size = 0;
  blind.save = nullptr;
  blind.load = nullptr;
  blind.declare_checks = nullptr;
  return playproof::make_foreign_game(blind);
}

}  // namespace blind_cave
