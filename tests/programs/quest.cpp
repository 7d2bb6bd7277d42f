// A game of nested loops: a title, a name to type, a menu with "Quit" first, and then a field to
// walk on. Its argument says what happens at the right edge; "locked" has a menu that leads
// nowhere.
#include <algorithm>
#include <csignal>

#include "board.hpp"

namespace {

void ask_name(const Board& board) {
  SDL_StartTextInput();
  for (std::string name;; board.show("Name: " + name)) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (event.type == SDL_TEXTINPUT && name.size() < 3) {
        name += event.text.text;
      } else if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_RETURN &&
                 !name.empty()) {
        return;
      }
    }
  }
}

bool wants_to_play(const Board& board, bool is_locked) {
  for (int row = 0;;) {
    const SDL_Keycode key = Board::next_key();
    row = key == SDLK_DOWN || key == SDLK_UP ? 1 - row : row;
    if (key == SDLK_RETURN && (row == 0 || !is_locked)) {
      return row == 1;
    }
    board.clear(60);
    board.box({4, 44 + 20 * row, 8, 8});
    board.write("Quit", 20, 40);
    board.write("Play", 20, 60);
    board.present();
  }
}

void fall_off(const std::string& how) {
  if (how == "crash") {
    raise(SIGSEGV);
  } else if (how == "abort") {
    SDL_Log("the hero has left the world");
    abort();
  } else if (how == "exit") {
    exit(3);
  }
  for (volatile bool hangs = how == "hang"; hangs;) {
  }
  while (how == "deadlock") {
    SDL_SemWait(SDL_CreateSemaphore(0));
  }
}

[[noreturn]] void walk(const Board& board, const std::string& how) {
  const Uint8* held = SDL_GetKeyboardState(nullptr);
  for (SDL_Rect hero{100, 100, 8, 8};; board.present()) {
    SDL_PumpEvents();
    hero.x = std::clamp(hero.x + 2 * (held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT]), 0, 300);
    hero.y = std::clamp(hero.y + 2 * (held[SDL_SCANCODE_DOWN] - held[SDL_SCANCODE_UP]), 20, 190);
    if (hero.x == 300) {
      fall_off(how);
    }
    board.clear(200);
    board.box(hero);
    board.write("The field");
  }
}

}  // namespace

int main(int count, char** words) {
  const std::string how = count > 1 ? words[1] : "";
  const Board board;
  if (how == "no-data") {
    SDL_Log("cannot find quest.dat");
    return 1;
  }
  while (Board::next_key() != SDLK_SPACE) {
    board.show("Press Space");
  }
  ask_name(board);
  if (wants_to_play(board, how == "locked")) {
    walk(board, how);
  }
}
