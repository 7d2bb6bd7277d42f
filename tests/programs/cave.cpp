// The cave as a program, to measure beside its adapter.
#include <SDL.h>

extern "C" {
#include "cave.h"
}

int main() {
  SDL_Init(SDL_INIT_VIDEO);
  SDL_Window* window = SDL_CreateWindow("cave", 0, 0, CAVE_WIDTH, CAVE_HEIGHT, 0);
  SDL_Surface* frame = SDL_CreateRGBSurfaceWithFormatFrom(cave_screen, CAVE_WIDTH, CAVE_HEIGHT, 32,
                                                          4 * CAVE_WIDTH, SDL_PIXELFORMAT_BGR888);
  const Uint8* held = SDL_GetKeyboardState(nullptr);
  for (cave_new_game(1);; SDL_Delay(1000 / CAVE_HZ)) {
    SDL_PumpEvents();
    cave_tick(held[SDL_SCANCODE_LEFT] * CAVE_LEFT + held[SDL_SCANCODE_RIGHT] * CAVE_RIGHT +
              held[SDL_SCANCODE_SPACE] * CAVE_JUMP);
    cave_paint();
    SDL_BlitSurface(frame, nullptr, SDL_GetWindowSurface(window), nullptr);
    SDL_UpdateWindowSurface(window);
  }
}
