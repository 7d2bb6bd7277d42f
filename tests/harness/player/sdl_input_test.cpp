#include "player/sdl_input.hpp"

#include "core/tape/format.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

/// What SDL's events come to in a window of 200x100, as the lines of a tape.
std::string translated(const std::vector<SDL_Event>& raw, bool has_pointer = true) {
  SdlInput input({.pointer = has_pointer});
  std::vector<Event> events;
  for (const SDL_Event& event : raw) {
    input.translate(event, {200, 100}, events);
  }
  Input held;
  std::string lines;
  for (const Event& event : events) {
    lines += held.apply(event) ? format_event(event) : "";
  }
  return lines;
}

SDL_Event finger(Uint32 type, SDL_FingerID id, float x = 0, float y = 0) {
  return {.tfinger = {.type = type, .fingerId = id, .x = x, .y = y}};
}

SDL_Event stick(Sint16 value) {
  return {.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = 0, .value = value}};
}

SDL_Event key_press(SDL_Scancode code) {
  return {.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {.scancode = code}}};
}

}  // namespace

TEST_CASE("keys go by their place on the keyboard") {
  CHECK(translated({key_press(SDL_SCANCODE_Z), key_press(SDL_SCANCODE_9), key_press(SDL_SCANCODE_0),
                    key_press(SDL_SCANCODE_KP_2), key_press(SDL_SCANCODE_F12),
                    key_press(SDL_SCANCODE_MUTE)}) == "down z\ndown 9\ndown 0\ndown 2\ndown f12\n");
}

TEST_CASE("each finger is a pointer of its own, or the mouse button in a game with none") {
  const std::vector touches{finger(SDL_FINGERDOWN, 907, 0.5, 0.5), finger(SDL_FINGERDOWN, 12, 1, 0),
                            finger(SDL_FINGERMOTION, 907, 0.25, 1), finger(SDL_FINGERUP, 907)};
  CHECK(translated(touches) ==
        "pointer down 100 50 1\npointer down 200 0 2\npointer move 50 100 1\npointer up 1\n");
  CHECK(translated(touches, false) == "down mouse-left\nup mouse-left\n");
}

TEST_CASE("a window that loses the focus lets go of the mouse and the fingers") {
  const auto button = [](Uint8 which) {
    return SDL_Event{
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = which, .state = SDL_PRESSED}};
  };
  const SDL_Event away{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
  CHECK_THAT(translated({button(SDL_BUTTON_LEFT), button(SDL_BUTTON_RIGHT),
                         finger(SDL_FINGERDOWN, 5), away}),
             contains("up mouse-right\npointer up\npointer up 1\n"));
  CHECK(translated({button(SDL_BUTTON_LEFT), away}, false) == "down mouse-left\nup mouse-left\n");
}

TEST_CASE("a gamepad's stick has a dead zone, and unplugging it lets go") {
  const SDL_Event button{.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN,
                                     .button = SDL_CONTROLLER_BUTTON_A,
                                     .state = SDL_PRESSED}};
  CHECK(translated({stick(2000), stick(-32768), button, {.type = SDL_CONTROLLERDEVICEREMOVED}}) ==
        "axis left-x -1\ndown pad-a\nup pad-a\naxis left-x 0\n");
}

}  // namespace playproof
