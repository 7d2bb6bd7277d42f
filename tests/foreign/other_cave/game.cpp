// The cave as another build has it: a dot in the corner of its picture, and no moving with the key.
#include "adapter.hpp"

namespace other_cave {

playproof::Game game() {
  playproof::ForeignGame cave = cave::definition();
  cave.step = [step = cave.step](const playproof::Input& input) {
    cave_has_key != 0 ? step({}) : step(input);
  };
  cave.draw = [](const playproof::View& /*view*/, playproof::DrawList& list) {
    cave_paint();
    reinterpret_cast<unsigned char*>(cave_screen)[0] ^= 0xFFU;
    playproof::draw_pixels({CAVE_WIDTH, CAVE_HEIGHT, cave_screen}, list);
  };
  return playproof::make_foreign_game(cave);
}

}  // namespace other_cave
