#include "hangs.hpp"

#include <algorithm>
#include <vector>

#include <unistd.h>

namespace unruly {
namespace {

volatile bool stuck = true;
volatile unsigned sum = 0;

[[gnu::noinline]] void weigh() {
  for (unsigned i = 0; i < 100'000; ++i) {
    sum = sum + i;
  }
}

[[gnu::always_inline]] inline void count() {
  for (unsigned i = 0; i < 100'000; ++i) {
    sum = sum ^ i;
  }
}

[[gnu::noinline]] void nap() {
  usleep(2000);
  sum = 0;
}

[[gnu::noinline]] void find_path() {
  while (stuck) {
    weigh();
  }
}

[[gnu::always_inline]] inline void deal_cards() {
  while (stuck) {
    weigh();
    count();
  }
}

[[gnu::always_inline]] inline void count_votes() {
  while (stuck) {
    count();
  }
}

void shuffle() {
  while (stuck) {
    std::vector<unsigned> cards(1000, unsigned{sum});
    std::ranges::sort(cards, [](unsigned a, unsigned b) { return a % 7 < b % 7; });
    sum = cards.front();
  }
}

[[gnu::noinline]] void solve(int depth) {
  if (depth == 0) {
    weigh();
    return;
  }
  solve(depth - 1);
  solve(depth - 1);
  sum = 0;
}

void await_turn() {
  while (stuck) {
    nap();
  }
}

void await_post() {
  pause();
  sum = 0;
}

}  // namespace

void hang_by_habit(const std::string& habits) {
  const auto has = [&](const char* habit) { return habits.find(habit) != std::string::npos; };
  if (has("hangs-calling")) {
    find_path();
  } else if (has("hangs-inlined")) {
    deal_cards();
  } else if (has("hangs-all-inlined")) {
    count_votes();
  } else if (has("hangs-in-library")) {
    shuffle();
  } else if (has("hangs-recursing")) {
    solve(80);
  } else if (has("hangs-napping")) {
    await_turn();
  } else if (has("hangs-asleep")) {
    await_post();
  }
  sum = 0;
}

}  // namespace unruly
