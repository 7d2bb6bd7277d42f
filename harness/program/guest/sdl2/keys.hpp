// The harness's keys as SDL has them, on a US layout.
#pragma once

#include <array>
#include <string_view>

#include <SDL.h>

#include "playproof/key.hpp"

namespace playproof::guest {

/// For a key of the keyboard.
inline SDL_Scancode scancode_of(Key key) {
  // clang-format off
  constexpr std::array named{
      SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_SPACE,
      SDL_SCANCODE_RETURN, SDL_SCANCODE_TAB, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_ESCAPE,
      SDL_SCANCODE_LCTRL, SDL_SCANCODE_LALT, SDL_SCANCODE_LGUI, SDL_SCANCODE_BACKSPACE,
      SDL_SCANCODE_DELETE, SDL_SCANCODE_INSERT, SDL_SCANCODE_HOME, SDL_SCANCODE_END,
      SDL_SCANCODE_PAGEUP, SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_CAPSLOCK, SDL_SCANCODE_MINUS,
      SDL_SCANCODE_EQUALS, SDL_SCANCODE_LEFTBRACKET, SDL_SCANCODE_RIGHTBRACKET,
      SDL_SCANCODE_BACKSLASH, SDL_SCANCODE_SEMICOLON, SDL_SCANCODE_APOSTROPHE, SDL_SCANCODE_GRAVE,
      SDL_SCANCODE_COMMA, SDL_SCANCODE_PERIOD, SDL_SCANCODE_SLASH};
  // clang-format on
  static_assert(named.size() == static_cast<int>(Key::f1) - static_cast<int>(Key::left));
  const auto after = [&](Key first) { return static_cast<int>(key) - static_cast<int>(first); };
  if (key == Key::digit0) {
    return SDL_SCANCODE_0;
  }
  if (key >= Key::f1) {
    return static_cast<SDL_Scancode>(SDL_SCANCODE_F1 + after(Key::f1));
  }
  if (key >= Key::left) {
    return named[after(Key::left)];
  }
  return static_cast<SDL_Scancode>(key >= Key::digit1 ? SDL_SCANCODE_1 + after(Key::digit1)
                                                      : SDL_SCANCODE_A + after(Key::a));
}

/// For `Key::pad_a` and those after it.
inline SDL_GameControllerButton button_of(Key key) {
  // clang-format off
  constexpr std::array buttons{
      SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_X,
      SDL_CONTROLLER_BUTTON_Y, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
      SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
      SDL_CONTROLLER_BUTTON_LEFTSHOULDER, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
      SDL_CONTROLLER_BUTTON_LEFTSTICK, SDL_CONTROLLER_BUTTON_RIGHTSTICK,
      SDL_CONTROLLER_BUTTON_BACK, SDL_CONTROLLER_BUTTON_START};
  // clang-format on
  return buttons[static_cast<int>(key) - static_cast<int>(Key::pad_a)];
}

/// What a key types; 0 for nothing.
inline char character_of(SDL_Keycode code, bool shifted) {
  constexpr std::string_view plain = "`1234567890-=[]\\;',./";
  constexpr std::string_view upper = "~!@#$%^&*()_+{}|:\"<>?";
  if (code < ' ' || code > '~') {
    return 0;
  }
  const auto typed = static_cast<char>(code);
  if (!shifted || typed == ' ') {
    return typed;
  }
  const std::size_t index = plain.find(typed);
  return index == std::string_view::npos ? static_cast<char>(typed - 'a' + 'A') : upper[index];
}

}  // namespace playproof::guest
