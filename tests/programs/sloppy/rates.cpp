#include <cmath>
#include <utility>

#include "arcade.hpp"

namespace {

double seconds_passed() {
  static Uint64 last = 0;
  const Uint64 before = std::exchange(last, SDL_GetPerformanceCounter());
  return std::min(0.05, static_cast<double>(last - before) /
                            static_cast<double>(SDL_GetPerformanceFrequency()));
}

void move_for(double seconds) {
  Arcade::walk(seconds);
  Arcade::fall(seconds);
}

void slide(double seconds, double friction) {
  hero.vx = (hero.vx + 700 * Arcade::steering() * seconds) * friction;
  hero.x = std::clamp(hero.x + hero.vx * seconds, 0.0, 310.0);
  Arcade::fall(seconds);
}

void pull_once_a_frame() {
  const double seconds = seconds_passed();
  Arcade::walk(seconds);
  hero.vy += 15;
  hero.y = std::min(Arcade::floor_y, hero.y + hero.vy * seconds);
  hero.vy = hero.y < Arcade::floor_y ? hero.vy : 0;
}

void step_at_a_fixed_rate() {
  static double owed = 0;
  owed += seconds_passed();
  while (owed >= 0.02) {
    owed -= 0.02;
    move_for(0.02);
  }
}

}  // namespace

int main(int count, char** words) {
  Arcade game(count, words);
  SDL_DisplayMode mode;
  SDL_GetCurrentDisplayMode(0, &mode);
  if (way == "gravity") {
    game.move = pull_once_a_frame;
  } else if (way == "friction") {
    game.move = [] { slide(seconds_passed(), 0.9); };
  } else if (way == "timer") {
    game.move = [] { move_for(seconds_passed()); };
    game.on_frame = [&] { level += game.frames % 100 == 99 ? 1 : 0; };
  } else if (way == "fixed") {
    game.move = step_at_a_fixed_rate;
  } else if (way == "scaled") {
    game.move = [] {
      const double seconds = seconds_passed();
      slide(seconds, std::pow(0.9, 60 * seconds));
    };
    // Scenery that is no part of play.
    game.on_draw = [&] { game.board.box({static_cast<int>(game.frames % 320), 40, 2, 2}, 10); };
  } else if (way == "asked") {
    game.move = [&] { move_for(1.0 / mode.refresh_rate); };
  }
  return game.run();
}
