#include "player/sdl_input.hpp"

#include <cmath>

namespace playproof {
namespace {

template <class Code>
struct Binding {
  Code code;
  Key key;
};

// clang-format off
constexpr auto keyboard = std::to_array<Binding<SDL_Scancode>>({
    {SDL_SCANCODE_0, Key::digit0}, {SDL_SCANCODE_KP_0, Key::digit0},
    {SDL_SCANCODE_LEFT, Key::left}, {SDL_SCANCODE_RIGHT, Key::right},
    {SDL_SCANCODE_UP, Key::up}, {SDL_SCANCODE_DOWN, Key::down},
    {SDL_SCANCODE_SPACE, Key::space}, {SDL_SCANCODE_TAB, Key::tab},
    {SDL_SCANCODE_RETURN, Key::enter}, {SDL_SCANCODE_KP_ENTER, Key::enter},
    {SDL_SCANCODE_LSHIFT, Key::shift}, {SDL_SCANCODE_RSHIFT, Key::shift},
    {SDL_SCANCODE_LCTRL, Key::ctrl}, {SDL_SCANCODE_RCTRL, Key::ctrl},
    {SDL_SCANCODE_LALT, Key::alt}, {SDL_SCANCODE_RALT, Key::alt},
    {SDL_SCANCODE_LGUI, Key::meta}, {SDL_SCANCODE_RGUI, Key::meta},
    {SDL_SCANCODE_ESCAPE, Key::escape}, {SDL_SCANCODE_BACKSPACE, Key::backspace},
    {SDL_SCANCODE_DELETE, Key::del}, {SDL_SCANCODE_INSERT, Key::insert},
    {SDL_SCANCODE_HOME, Key::home}, {SDL_SCANCODE_END, Key::end},
    {SDL_SCANCODE_PAGEUP, Key::page_up}, {SDL_SCANCODE_PAGEDOWN, Key::page_down},
    {SDL_SCANCODE_CAPSLOCK, Key::caps_lock}, {SDL_SCANCODE_BACKSLASH, Key::backslash},
    {SDL_SCANCODE_MINUS, Key::minus}, {SDL_SCANCODE_EQUALS, Key::equals},
    {SDL_SCANCODE_LEFTBRACKET, Key::left_bracket}, {SDL_SCANCODE_RIGHTBRACKET, Key::right_bracket},
    {SDL_SCANCODE_SEMICOLON, Key::semicolon}, {SDL_SCANCODE_APOSTROPHE, Key::quote},
    {SDL_SCANCODE_GRAVE, Key::backquote}, {SDL_SCANCODE_COMMA, Key::comma},
    {SDL_SCANCODE_PERIOD, Key::period}, {SDL_SCANCODE_SLASH, Key::slash},
    {SDL_SCANCODE_KP_PLUS, Key::equals}, {SDL_SCANCODE_KP_MINUS, Key::minus},
    {SDL_SCANCODE_KP_PERIOD, Key::period}, {SDL_SCANCODE_KP_DIVIDE, Key::slash},
    {SDL_SCANCODE_KP_MULTIPLY, Key::other}, {SDL_SCANCODE_NONUSBACKSLASH, Key::other},
    {SDL_SCANCODE_PAUSE, Key::pause},
});

constexpr auto gamepad = std::to_array<Binding<int>>({
    {SDL_CONTROLLER_BUTTON_A, Key::pad_a}, {SDL_CONTROLLER_BUTTON_B, Key::pad_b},
    {SDL_CONTROLLER_BUTTON_X, Key::pad_x}, {SDL_CONTROLLER_BUTTON_Y, Key::pad_y},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Key::pad_left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Key::pad_right},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Key::pad_up}, {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Key::pad_down},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Key::pad_left_shoulder},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Key::pad_right_shoulder},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, Key::pad_left_stick},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, Key::pad_right_stick},
    {SDL_CONTROLLER_BUTTON_BACK, Key::pad_back}, {SDL_CONTROLLER_BUTTON_START, Key::pad_start},
});

constexpr auto mouse = std::to_array<Binding<int>>({
    {SDL_BUTTON_LEFT, Key::mouse_left}, {SDL_BUTTON_RIGHT, Key::mouse_right},
    {SDL_BUTTON_MIDDLE, Key::mouse_middle},
});
// clang-format on

/// In the order of SDL_GameControllerAxis.
constexpr std::array gamepad_axes{Axis::left_x,  Axis::left_y,       Axis::right_x,
                                  Axis::right_y, Axis::left_trigger, Axis::right_trigger};

/// Scancodes that follow one another, as their keys do.
struct KeyRow {
  SDL_Scancode first;
  SDL_Scancode last;
  Key first_key;
};

constexpr auto key_rows = std::to_array<KeyRow>({
    {SDL_SCANCODE_A, SDL_SCANCODE_Z, Key::a},
    {SDL_SCANCODE_1, SDL_SCANCODE_9, Key::digit1},
    {SDL_SCANCODE_KP_1, SDL_SCANCODE_KP_9, Key::digit1},
    {SDL_SCANCODE_F1, SDL_SCANCODE_F12, Key::f1},
});

template <class Bindings, class Code>
std::optional<Key> bound_key(const Bindings& bindings, Code code) {
  const auto found = std::ranges::find(bindings, code, &Bindings::value_type::code);
  return found == bindings.end() ? std::nullopt : std::optional(found->key);
}

std::optional<Key> keyboard_key(SDL_Scancode code) {
  for (const KeyRow& row : key_rows) {
    if (code >= row.first && code <= row.last) {
      return static_cast<Key>(static_cast<int>(row.first_key) + code - row.first);
    }
  }
  return bound_key(keyboard, code);
}

void add_key(std::optional<Key> key, Uint8 state, std::vector<Event>& events) {
  if (key) {
    events.push_back(state == SDL_PRESSED ? Event::key_down(*key) : Event::key_up(*key));
  }
}

/// A stick at rest trembles. A dead zone and coarse steps keep that out of games and recordings.
double stick_position(Sint16 raw) {
  constexpr double dead_zone = 0.12;
  constexpr double steps = 64;
  const double pushed = progress(std::abs(raw / double{SDL_JOYSTICK_AXIS_MAX}), dead_zone, 1);
  return static_cast<double>(std::lround(std::copysign(pushed * steps, raw))) / steps;
}

void let_go_of_gamepad(std::vector<Event>& events) {
  for (const auto& binding : gamepad) {
    events.push_back(Event::key_up(binding.key));
  }
  for (const Axis axis : gamepad_axes) {
    events.push_back(Event::axis_move(axis, 0));
  }
}

Vec2 point_at(Sint32 x, Sint32 y) {
  return {static_cast<double>(x), static_cast<double>(y)};
}

}  // namespace

void SdlInput::translate(const SDL_Event& event, Window window, std::vector<Event>& events) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      add_key(keyboard_key(event.key.keysym.scancode), event.key.state, events);
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      translate_button(event.button, events);
      break;
    case SDL_MOUSEMOTION:
      if (has_pointer_) {
        events.push_back(Event::pointer_move(point_at(event.motion.x, event.motion.y)));
      }
      break;
    case SDL_MOUSEWHEEL:
      if (event.wheel.y != 0) {
        events.push_back(Event::axis_move(Axis::wheel, event.wheel.y > 0 ? -1 : 1));
        events.push_back(Event::axis_move(Axis::wheel, 0));
      }
      break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
      translate_finger(event.tfinger, window, events);
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      add_key(bound_key(gamepad, int{event.cbutton.button}), event.cbutton.state, events);
      break;
    case SDL_CONTROLLERAXISMOTION:
      if (event.caxis.axis < gamepad_axes.size()) {
        events.push_back(
            Event::axis_move(gamepad_axes[event.caxis.axis], stick_position(event.caxis.value)));
      }
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        let_go_of_pointers(events);
        let_go_of_gamepad(events);
        if (pauses_) {
          events.insert(events.end(), {Event::key_down(Key::pause), Event::key_up(Key::pause)});
        }
      }
      break;
    case SDL_CONTROLLERDEVICEREMOVED:
      let_go_of_gamepad(events);
      break;
    default:
      break;
  }
}

/// A window with no focus is not told what is let go. SDL does this itself for the keyboard alone.
void SdlInput::let_go_of_pointers(std::vector<Event>& events) {
  for (const auto& binding : mouse) {
    events.push_back(Event::key_up(binding.key));
  }
  for (int id = 0; has_pointer_ && id < max_pointers; ++id) {
    events.push_back(Event::pointer_up(id));
  }
  fingers_ = {};
}

void SdlInput::translate_button(const SDL_MouseButtonEvent& button,
                                std::vector<Event>& events) const {
  if (!has_pointer_ || button.button != SDL_BUTTON_LEFT) {
    add_key(bound_key(mouse, int{button.button}), button.state, events);
  } else if (button.state == SDL_PRESSED) {
    events.push_back(Event::pointer_down(point_at(button.x, button.y)));
  } else {
    events.push_back(Event::pointer_up());
  }
}

void SdlInput::translate_finger(const SDL_TouchFingerEvent& finger, Window window,
                                std::vector<Event>& events) {
  if (!has_pointer_) {
    if (finger.type != SDL_FINGERMOTION) {
      add_key(Key::mouse_left, finger.type == SDL_FINGERDOWN ? SDL_PRESSED : SDL_RELEASED, events);
    }
    return;
  }
  const std::optional identity = std::pair(finger.touchId, finger.fingerId);
  auto* slot = std::ranges::find(fingers_, identity);
  if (slot == fingers_.end() && finger.type == SDL_FINGERDOWN) {
    slot = std::ranges::find_if(fingers_, [](const auto& taken) { return !taken; });
  }
  if (slot == fingers_.end()) {
    return;
  }
  const int id = static_cast<int>(slot - fingers_.begin()) + 1;
  const Vec2 at{std::round(finger.x * window.size().x), std::round(finger.y * window.size().y)};
  *slot = identity;
  if (finger.type == SDL_FINGERUP) {
    events.push_back(Event::pointer_up(id));
    slot->reset();
  } else {
    events.push_back(finger.type == SDL_FINGERDOWN ? Event::pointer_down(at, id)
                                                   : Event::pointer_move(at, id));
  }
}

}  // namespace playproof
