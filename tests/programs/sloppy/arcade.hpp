// A small platformer, in which each program of this folder plants faults of one kind, and things
// that only look like them. Its argument names which.
#pragma once

#include <algorithm>
#include <functional>
#include <string>

#include "../board.hpp"

struct Hero {
  double x = 20;
  double y = 150;
  double vx = 0;
  double vy = 0;
};

inline Hero hero;
inline int score = 0;
inline int level = 0;
inline int shots = 0;
inline bool is_playing = false;
inline std::string way;

struct Arcade {
  static constexpr double floor_y = 150;
  static constexpr double frame_seconds = 1.0 / 60;
  using Deed = std::function<void()>;

  Arcade(int count, char** words, Uint32 more = 0) : board(more) {
    way = count > 1 ? words[1] : "";
  }

  static int steering() {
    const Uint8* keys = SDL_GetKeyboardState(nullptr);
    return keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT];
  }
  static void walk(double seconds) {
    hero.x = std::clamp(hero.x + 120 * steering() * seconds, 0.0, 310.0);
  }
  static void fall(double seconds) {
    hero.vy += 900 * seconds;
    hero.y = std::min(floor_y, hero.y + hero.vy * seconds);
    hero.vy = hero.y < floor_y ? hero.vy : 0;
  }

  void press(SDL_Keycode key) {
    if (!is_playing) {
      is_playing = key == SDLK_RETURN || key == SDLK_SPACE;
    } else if (key == SDLK_UP && hero.y == floor_y) {
      hero.vy = -330;
    } else if (key == SDLK_SPACE) {
      ++shots;
      on_shot();
    } else if (key == SDLK_r) {
      hero = {};
      on_restart();
    } else if (key == SDLK_m) {
      shows_menu = !shows_menu;
      (shows_menu ? on_menu : on_leaving_menu)();
    }
  }

  void play() {
    move();
    if (std::abs(hero.x - coin_x) < 10 && hero.y > floor_y - 10) {
      coin_x = 40 + (coin_x + 70) % 200;
      score += coin_value;
      on_coin();
    }
    if (hero.x >= 305) {
      hero = {};
      ++level;
      on_level();
    }
    on_frame();
  }

  void draw() const {
    board.clear(static_cast<Uint8>(!is_playing ? 10 : shows_menu ? 20 : 40 + level % 3 * 30));
    if (is_playing && !shows_menu) {
      board.box({0, 166, 320, 34}, 60);
      board.box({coin_x, 156, 6, 6}, 200);
      board.box({static_cast<int>(hero.x), static_cast<int>(hero.y), 10, 16});
      on_draw();
    }
    board.write(is_playing ? "score " + std::to_string(score) : "press enter");
    board.present();
  }

  int run() {
    for (;; ++frames) {
      for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) {
          on_quit();
          return 0;
        }
        if (event.type == SDL_KEYDOWN) {
          press(event.key.keysym.sym);
        }
      }
      if (is_playing && !shows_menu) {
        play();
      }
      draw();
    }
  }

  Board board;
  int coin_x = 80;
  int coin_value = 1;
  long frames = 0;
  bool shows_menu = false;
  Deed move = [] {
    walk(frame_seconds);
    fall(frame_seconds);
  };
  Deed on_frame = [] {};
  Deed on_draw = [] {};
  Deed on_shot = [] {};
  Deed on_coin = [] {};
  Deed on_level = [] {};
  Deed on_restart = [] {};
  Deed on_menu = [] {};
  Deed on_leaving_menu = [] {};
  Deed on_quit = [] {};
};
