#include "arcade.hpp"

namespace {

void fill(const Board& board, const SDL_Rect& place, SDL_Color colour) {
  SDL_SetRenderDrawColor(board.renderer, colour.r, colour.g, colour.b, 255);
  SDL_RenderFillRect(board.renderer, &place);
}

}  // namespace

int main(int count, char** words) {
  Arcade game(count, words);
  constexpr SDL_Rect sky{0, 20, 320, 120};
  constexpr SDL_Color white{255, 255, 255};
  long began = -1000;
  const auto is_on = [&](long period) { return game.frames % period < period / 2; };
  const auto blink = [&](long period, SDL_Rect place, SDL_Color on, SDL_Color off) {
    game.on_draw = [&game, is_on, period, place, on, off] {
      fill(game.board, place, is_on(period) ? on : off);
    };
  };
  if (way == "strobe") {
    game.on_coin = [&] { began = game.frames; };
    game.on_draw = [&] {
      game.frames - began < 70 && is_on(6) ? fill(game.board, sky, white) : void();
    };
  } else if (way == "red") {
    // The two are alike in luminance.
    blink(10, sky, {200, 0, 0}, {0, 105, 105});
  } else if (way == "panel") {
    blink(14, {200, 30, 60, 50}, white, {});
  } else if (way == "slow") {
    blink(20, sky, white, {});
  } else if (way == "small") {
    blink(6, {200, 30, 36, 36}, white, {});
  } else if (way == "faint") {
    blink(6, sky, {100, 100, 100}, {120, 120, 120});
  } else if (way == "pressed") {
    game.on_shot = [&] { began = game.frames; };
    game.on_draw = [&] { game.frames - began < 2 ? fill(game.board, sky, white) : void(); };
  }
  return game.run();
}
