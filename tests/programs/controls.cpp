// Shows the events that it has had, and under them the polled state.
#include "board.hpp"

namespace {

using std::to_string;

std::string words_for(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      return std::string(event.type == SDL_KEYDOWN ? "+" : "-") +
             SDL_GetKeyName(event.key.keysym.sym) + " ";
    case SDL_TEXTINPUT:
      return std::string("typed:") + event.text.text + " ";
    case SDL_MOUSEBUTTONDOWN:
      return "click:" + to_string(event.button.x) + "," + to_string(event.button.y) + " ";
    case SDL_FINGERDOWN:
      return "finger ";
    case SDL_CONTROLLERBUTTONDOWN:
      return "button:" + to_string(event.cbutton.button) + " ";
    default:
      return "";
  }
}

}  // namespace

int main() {
  const Board board(SDL_INIT_GAMECONTROLLER);
  SDL_GameController* pad = SDL_GameControllerOpen(0);
  for (std::string events = "events ";;) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      events += words_for(event);
    }
    SDL_Point mouse{};
    const Uint32 buttons = SDL_GetMouseState(&mouse.x, &mouse.y);
    board.clear();
    board.write(events);
    board.write("a=" + to_string(SDL_GetKeyboardState(nullptr)[SDL_SCANCODE_A]) + " mouse=" +
                    to_string(mouse.x) + "," + to_string(mouse.y) + "," + to_string(buttons) +
                    " fingers=" + to_string(SDL_GetNumTouchFingers(SDL_GetTouchDevice(0))) +
                    " pad=" + to_string(SDL_GameControllerGetButton(pad, SDL_CONTROLLER_BUTTON_B)) +
                    "," + to_string(SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX)),
                4, 30);
    board.present();
  }
}
