#include <fstream>
#include <thread>
#include <vector>

#include "arcade.hpp"

namespace {

volatile unsigned sink = 0;

void find_paths(int steps) {
  for (int i = 0; i < steps; ++i) {
    sink = sink * 31 + i;
  }
}

void read_atlas() {
  static std::vector<char> bytes(1 << 16);
  for (int pass = 0; pass < 100; ++pass) {
    std::ifstream("/proc/self/exe", std::ios::binary).read(bytes.data(), std::ssize(bytes));
  }
}

void copy_world() {
  const std::vector<unsigned char> copy(24 << 20);
  sink = copy[sink % copy.size()];
}

void draw_every_tile(const Board& board) {
  for (int i = 0; i < 8000; ++i) {
    board.box({i % 320, 190, 1, 1}, 60);
  }
}

/// Its bar moves, and one of its frames is dear.
void show_loading(const Board& board) {
  for (int frame = 0; frame < 200; ++frame) {
    Board::next_key();
    find_paths(frame == 100 ? 2'000'000 : 0);
    board.clear();
    board.box({20, 90, frame, 4});
    board.present();
  }
}

}  // namespace

int main(int count, char** words) {
  Arcade game(count, words);
  const auto is_due = [&] { return game.frames % 150 == 149; };
  if (way == "paths") {
    game.on_frame = [&] { find_paths(is_due() ? 1'500'000 : 0); };
  } else if (way == "reading") {
    game.on_coin = read_atlas;
  } else if (way == "allocation") {
    game.on_frame = [&] { is_due() ? copy_world() : void(); };
  } else if (way == "drawing") {
    game.on_draw = [&] { is_due() ? draw_every_tile(game.board) : void(); };
  } else if (way == "loading") {
    show_loading(game.board);
    game.on_level = game.on_menu = [] { find_paths(1'500'000); };
  } else if (way == "heavy") {
    game.on_frame = [&] { find_paths(is_due() ? 450'000 : 60'000); };
  } else if (way == "thread") {
    game.on_frame = [&] { is_due() ? std::thread(find_paths, 1'500'000).detach() : void(); };
  }
  return game.run();
}
