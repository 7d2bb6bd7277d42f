#include "adapter.hpp"

namespace leaky_cave {

/// The cave, with a `load` that forgets how fast the player was falling.
playproof::Game game() {
  playproof::ForeignGame leaky = cave::definition();
  leaky.name = "leaky_cave";
  leaky.load = [](std::span<const std::byte> bytes) {
    const float fall = cave_fall;
    cave_load(bytes.data());
    cave_fall = fall;
  };
  return playproof::make_foreign_game(leaky);
}

}  // namespace leaky_cave
