#include "adapter.hpp"

namespace bare_cave {

/// The cave, with no save and load.
playproof::Game game() {
  playproof::ForeignGame bare = cave::definition();
  bare.name = "bare_cave";
  bare.saved_size = 0;
  bare.save = nullptr;
  bare.load = nullptr;
  return playproof::make_foreign_game(bare);
}

}  // namespace bare_cave
