// A window that shows a line of text, which is how these programs tell a test what they have seen.
#pragma once

#include <string>

#include <SDL.h>
#include <SDL_ttf.h>

class Board {
 public:
  static constexpr int width = 320;
  static constexpr int height = 200;

  explicit Board(Uint32 more = 0) {
    SDL_Init(SDL_INIT_VIDEO | more);
    TTF_Init();
    window = SDL_CreateWindow("board", 0, 0, width, height, 0);
    renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    font = TTF_OpenFont("/usr/share/fonts/truetype/nanum/NanumGothic.ttf", 12);
  }

  void clear(Uint8 blue = 0) const {
    SDL_SetRenderDrawColor(renderer, 0, 0, blue, 255);
    SDL_RenderClear(renderer);
  }
  void box(const SDL_Rect& place, Uint8 red = 255) const {
    SDL_SetRenderDrawColor(renderer, red, 200, 0, 255);
    SDL_RenderFillRect(renderer, &place);
  }
  void write(const std::string& text, int x = 4, int y = 4) const {
    SDL_Surface* letters = TTF_RenderUTF8_Solid(font, text.c_str(), {255, 255, 255, 255});
    if (letters != nullptr) {
      SDL_Texture* texture = SDL_CreateTextureFromSurface(renderer, letters);
      const SDL_Rect place{x, y, letters->w, letters->h};
      SDL_RenderCopy(renderer, texture, nullptr, &place);
      SDL_DestroyTexture(texture);
      SDL_FreeSurface(letters);
    }
  }
  void present() const { SDL_RenderPresent(renderer); }
  void show(const std::string& text) const {
    clear();
    write(text);
    present();
  }
  [[noreturn]] void show_for_ever(const std::string& text) const {
    for (;;) {
      show(text);
      next_key();
    }
  }

  /// The last that was pressed since the last call, or 0.
  static SDL_Keycode next_key() {
    SDL_Keycode key = 0;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : key;
    }
    return key;
  }

  SDL_Window* window;
  SDL_Renderer* renderer;
  TTF_Font* font;
};
