#include <SDL.h>

int main() {
  SDL_Init(SDL_INIT_VIDEO);
  SDL_Window* window = SDL_CreateWindow("built in", 0, 0, 64, 48, 0);
  for (;;) {
    SDL_PumpEvents();
    SDL_Surface* screen = SDL_GetWindowSurface(window);
    const bool is_held = SDL_GetKeyboardState(nullptr)[SDL_SCANCODE_A] != 0;
    SDL_FillRect(screen, nullptr, SDL_MapRGB(screen->format, is_held ? 255 : 0, 0, 0));
    SDL_UpdateWindowSurface(window);
    SDL_Delay(16);
  }
}
