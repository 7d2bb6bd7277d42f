#include <array>
#include <climits>
#include <cstring>
#include <memory>
#include <vector>

#include "arcade.hpp"

namespace {

volatile int sink = 0;

void count_coin(const int* values) {
  sink = values[score];
}

void fade_spark(const int* spark) {
  sink = *spark;
}

void add_bonus() {
  sink = INT_MAX - 1;
  sink = sink + score;
}

void look_up_shot(const std::vector<int>& kinds) {
  sink = kinds[shots];
}

/// All of this is allowed, or harmless on any machine that a game runs on.
void sail_close() {
  const std::array<unsigned char, 8> bytes{1, 2, 3};
  unsigned word = 0;
  std::memcpy(&word, &bytes[1 + shots % 4], sizeof word);
  sink = static_cast<int>((word * 0x9E3779B9U) >> 31U) + (-score << 2);
}

}  // namespace

int main(int count, char** words) {
  Arcade game(count, words);
  std::vector<int> values(3);
  const int* spark = values.data();
  if (way == "overrun") {
    game.on_coin = [&] { score <= 3 ? count_coin(values.data()) : void(); };
  } else if (way == "freed") {
    game.on_restart = [&] { values = std::vector<int>(3); };
    game.on_shot = [&] { fade_spark(spark); };
  } else if (way == "overflow") {
    game.on_coin = add_bonus;
  } else if (way == "index") {
    values.reserve(100'000);
    game.on_shot = [&] { look_up_shot(values); };
  } else if (way == "last") {
    game.on_coin = [&] { score < 3 ? count_coin(values.data()) : void(); };
  } else if (way == "reused") {
    game.on_restart = [&] { spark = (values = std::vector<int>(3)).data(); };
    game.on_shot = [&] { fade_spark(spark); };
  } else if (way == "wrapping") {
    game.on_shot = sail_close;
  }
  return game.run();
}
