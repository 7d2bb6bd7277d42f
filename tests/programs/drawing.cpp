// Each way of drawing leaves a trail: frame N adds a yellow square whose left edge is at 4 N.
#include <map>

#include <SDL_opengl.h>

#include "board.hpp"

namespace {

constexpr int last_frame = 70;
constexpr Uint32 yellow = 0xFFFFC800;

SDL_Rect square_of(int frame) {
  return {4 * std::min(frame, last_frame), 100, 4, 4};
}

SDL_Window* open_window(Uint32 flags = 0) {
  SDL_Init(SDL_INIT_VIDEO);
  return SDL_CreateWindow("drawing", 0, 0, Board::width, Board::height, flags);
}

void draw_anew() {
  const Board board;
  for (int frame = 0;; ++frame) {
    board.clear();
    for (int i = 0; i <= std::min(frame, last_frame); ++i) {
      board.box(square_of(i));
    }
    board.present();
  }
}

void draw_on_a_layer() {
  const Board board;
  SDL_Texture* layer = SDL_CreateTexture(board.renderer, SDL_PIXELFORMAT_RGB888,
                                         SDL_TEXTUREACCESS_TARGET, Board::width, Board::height);
  for (int frame = 0;; ++frame) {
    SDL_SetRenderTarget(board.renderer, layer);
    board.box(square_of(frame));
    SDL_SetRenderTarget(board.renderer, nullptr);
    SDL_RenderCopy(board.renderer, layer, nullptr, nullptr);
    board.present();
  }
}

/// It goes on only if it finds the last square where it left it.
void read_the_renderer() {
  const Board board;
  for (int frame = 0;; board.present()) {
    const SDL_Rect square = square_of(frame);
    const SDL_Rect point{square.x, square.y, 1, 1};
    Uint32 pixel = 0;
    board.box(square);
    SDL_RenderReadPixels(board.renderer, &point, SDL_PIXELFORMAT_ARGB8888, &pixel, sizeof pixel);
    frame += pixel == yellow ? 1 : 0;
  }
}

Uint32& pixel_at(SDL_Surface* surface, const SDL_Rect& place) {
  return static_cast<Uint32*>(surface->pixels)[place.y * surface->pitch / 4 + place.x];
}

/// It begins to read its pixels, or to write them as well, after so many frames.
template <int FirstWrite, int FirstRead>
void draw_on_the_surface() {
  SDL_Window* window = open_window();
  SDL_Surface* sprite = SDL_CreateRGBSurfaceWithFormat(0, 4, 4, 32, SDL_PIXELFORMAT_RGB888);
  SDL_FillRect(sprite, nullptr, yellow);
  for (int frame = 0;; SDL_Delay(16)) {
    SDL_Surface* screen = SDL_GetWindowSurface(window);
    SDL_Rect square = square_of(frame);
    for (int again = 0; again < 40; ++again) {
      SDL_BlitSurface(sprite, nullptr, screen, &square);
    }
    if (frame >= FirstWrite) {
      pixel_at(screen, {}) = 0;
    }
    if (frame >= FirstRead && (pixel_at(screen, square) & 0xFFFFFFU) == 0) {
      abort();
    }
    SDL_UpdateWindowSurface(window);
    ++frame;
  }
}

/// A frame of its own making, in which only the arrows move anything.
void paint_a_buffer() {
  SDL_Window* window = open_window();
  SDL_Surface* buffer = SDL_CreateRGBSurfaceWithFormat(0, 80, 50, 32, SDL_PIXELFORMAT_RGB888);
  const Uint8* held = SDL_GetKeyboardState(nullptr);
  for (SDL_Rect hero{};; SDL_Delay(16)) {
    SDL_PumpEvents();
    pixel_at(buffer, hero) = 0;
    hero.x = (hero.x + 80 + held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT]) % 80;
    pixel_at(buffer, hero) = yellow;
    SDL_BlitScaled(buffer, nullptr, SDL_GetWindowSurface(window), nullptr);
    SDL_UpdateWindowSurface(window);
  }
}

void draw_with_opengl() {
  SDL_Window* window = open_window(SDL_WINDOW_OPENGL);
  SDL_GL_CreateContext(window);
  SDL_GL_SetSwapInterval(1);
#define GL(name) reinterpret_cast<decltype(&(name))>(SDL_GL_GetProcAddress(#name))
  for (int frame = 0;; ++frame) {
    const SDL_Rect square = square_of(frame);
    GL(glDisable)(GL_SCISSOR_TEST);
    GL(glClearColor)(0, 0, 0, 1);
    GL(glClear)(GL_COLOR_BUFFER_BIT);
    GL(glEnable)(GL_SCISSOR_TEST);
    GL(glScissor)(0, Board::height - square.y - square.h, square.x + square.w, square.h);
    GL(glClearColor)(1, 200 / 255.0F, 0, 1);
    GL(glClear)(GL_COLOR_BUFFER_BIT);
    SDL_GL_SwapWindow(window);
  }
}

/// Each key moves the second line: A onto the first, B out of the window, and C for ever.
void draw_texts() {
  const Board board;
  SDL_Keycode last = 0;
  for (int frame = 0;; ++frame) {
    const SDL_Keycode key = Board::next_key();
    last = key != 0 ? key : last;
    board.clear();
    board.box({last == SDLK_d ? 60 : 50, 150, 10, 10});
    board.write("Score 100");
    const int edge = Board::width - 20 - (last == SDLK_c ? frame % 8 : 0);
    board.write("Lives 3", last == SDLK_b || last == SDLK_c ? edge : 20, last == SDLK_a ? 5 : 40);
    board.present();
  }
}

}  // namespace

int main(int /*count*/, char** words) {
  constexpr int never = 1'000'000;
  const std::map<std::string, void (*)()> ways{
      {"anew", draw_anew},
      {"layer", draw_on_a_layer},
      {"read-back", read_the_renderer},
      {"surface", draw_on_the_surface<never, never>},
      {"surface-read", draw_on_the_surface<never, 30>},
      {"surface-written", draw_on_the_surface<0, never>},
      {"surface-written-and-read", draw_on_the_surface<0, 30>},
      {"opengl", draw_with_opengl},
      {"buffer", paint_a_buffer},
      {"texts", draw_texts}};
  ways.find(words[1])->second();
}
