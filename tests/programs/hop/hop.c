#include <SDL.h>
#include <stdlib.h>

#include "world.h"

enum Screen { title, playing, game_over };

static enum Screen screen;
static unsigned frames;

static void fill(SDL_Renderer* renderer, SDL_Rect box, Uint8 red, Uint8 green, Uint8 blue) {
  SDL_SetRenderDrawColor(renderer, red, green, blue, 255);
  SDL_RenderFillRect(renderer, &box);
}

static void draw_level(SDL_Renderer* renderer, const Hero* hero, int level) {
  for (int y = 0; y < ROWS * TILE; y += TILE) {
    for (int x = 0; x < COLUMNS * TILE; x += TILE) {
      const char tile = tile_at(level, (float)x, (float)y);
      if (tile == '#') {
        fill(renderer, (SDL_Rect){x, y, TILE, TILE}, 90, 110, 90);
      } else if (tile == 'D' || (tile == 'k' && !hero->has_key)) {
        fill(renderer, (SDL_Rect){x + 4, y + 4, 8, 12}, 240, 200, 40);
      }
    }
  }
  fill(renderer, (SDL_Rect){(int)hero->x - 4, (int)hero->y - 8, 8, 8}, 240, 240, 255);
}

/* False when the window is closed. */
static int take_events(Hero* hero, int* level) {
  SDL_Event event;
  while (SDL_PollEvent(&event)) {
    if (event.type == SDL_QUIT) {
      return 0;
    }
    if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_RETURN && screen != playing) {
      *hero = (Hero){.lives = 3};
      *level = 0;
      place_hero(hero);
      screen = playing;
    }
  }
  return 1;
}

static void step(Hero* hero, int* level, Pad pad) {
  if (screen == playing && move_hero(hero, *level, pad)) {
    ++*level;
    hero->has_key = 0;
    place_hero(hero);
  }
  if (screen == playing && hero->lives == 0) {
    screen = game_over;
  }
}

int main(void) {
  SDL_Init(SDL_INIT_VIDEO);
  SDL_Window* window = SDL_CreateWindow("Hop", 0, 0, COLUMNS * TILE, ROWS * TILE, 0);
  SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
  Hero* hero = calloc(1, sizeof *hero);
  int level = 0;
  Uint32 last = SDL_GetTicks();
  int owed = 1500; /* In thousandths of a step, of which there are 60 in a second. */
  while (take_events(hero, &level)) {
    const Uint8* keys = SDL_GetKeyboardState(NULL);
    const Pad pad = {keys[SDL_SCANCODE_LEFT], keys[SDL_SCANCODE_RIGHT], keys[SDL_SCANCODE_Z]};
    for (; owed >= 1000; owed -= 1000) {
      step(hero, &level, pad);
    }
    SDL_SetRenderDrawColor(renderer, screen == game_over ? 90 : 20, 20, 40, 255);
    SDL_RenderClear(renderer);
    if (screen == playing) {
      draw_level(renderer, hero, level);
    } else if (++frames % 60 < 40) {
      fill(renderer, (SDL_Rect){120, 56, 80, 16}, 200, 200, 200);
    }
    SDL_RenderPresent(renderer);
    const Uint32 now = SDL_GetTicks();
    owed += (int)(now - last) * 60;
    last = now;
  }
  free(hero);
  SDL_Quit();
  return 0;
}
