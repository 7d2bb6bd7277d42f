#include "program/guest/sdl2/input.hpp"

#include <cstring>
#include <vector>

#include "playproof/input.hpp"

#include "program/guest/screen.hpp"
#include "program/guest/sdl2/keys.hpp"
#include "program/guest/sdl2/table.hpp"
#include "program/guest/threads.hpp"

namespace playproof::guest {
namespace {

constexpr SDL_TouchID touch_screen = 1;
constexpr std::size_t most_waiting_events = 4096;

struct Devices {
  std::vector<Event> waiting;
  std::vector<SDL_Event> last_events;
  Uint32 window = 0;
  SDL_Point mouse{};
  SDL_Point mouse_moved{};
  Uint32 mouse_buttons = 0;
  std::vector<SDL_Finger> fingers;
  SDL_Joystick* gamepad = nullptr;
};

void push(SDL_Event event) {
  if (PLAYPROOF_SDL(EventState)(event.type, SDL_QUERY) == SDL_ENABLE) {
    PLAYPROOF_SDL(PushEvent)(&event);
  }
}

void change_key(Key key, bool is_down) {
  const SDL_Scancode code = scancode_of(key);
  auto* states = const_cast<Uint8*>(PLAYPROOF_SDL(GetKeyboardState)(nullptr));
  states[code] = is_down ? SDL_PRESSED : SDL_RELEASED;
  const int modifiers =
      states[SDL_SCANCODE_LSHIFT] * KMOD_LSHIFT + states[SDL_SCANCODE_LCTRL] * KMOD_LCTRL +
      states[SDL_SCANCODE_LALT] * KMOD_LALT + states[SDL_SCANCODE_LGUI] * KMOD_LGUI;
  PLAYPROOF_SDL(SetModState)(static_cast<SDL_Keymod>(modifiers));
  SDL_Event event{};
  event.key = {
      .type = is_down ? SDL_KEYDOWN : SDL_KEYUP,
      .windowID = the<Devices>().window,
      .state = states[code],
      .keysym = {code, PLAYPROOF_SDL(GetKeyFromScancode)(code), static_cast<Uint16>(modifiers)}};
  push(event);
  const char typed = character_of(event.key.keysym.sym, modifiers == KMOD_LSHIFT);
  if (is_down && typed != 0 && (modifiers & ~KMOD_LSHIFT) == 0) {
    event.text = {.type = SDL_TEXTINPUT, .windowID = the<Devices>().window, .text = {typed}};
    push(event);
  }
}

void change_button(Uint8 button, bool is_down) {
  auto& devices = the<Devices>();
  const Uint32 bit = 1U << (button - 1U);
  if (((devices.mouse_buttons & bit) != 0) == is_down) {
    return;
  }
  devices.mouse_buttons ^= bit;
  SDL_Event event{};
  event.button = {.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                  .windowID = devices.window,
                  .button = button,
                  .state = static_cast<Uint8>(is_down),
                  .clicks = 1,
                  .x = devices.mouse.x,
                  .y = devices.mouse.y};
  push(event);
}

SDL_Point point_in_window(Vec2 at) {
  const Box window = window_box();
  return {static_cast<int>(std::clamp(at.x, 0.0, window.width - 1.0)),
          static_cast<int>(std::clamp(at.y, 0.0, window.height - 1.0))};
}

void move_mouse(Vec2 at) {
  auto& devices = the<Devices>();
  const SDL_Point to = point_in_window(at);
  const SDL_Point by{to.x - devices.mouse.x, to.y - devices.mouse.y};
  if (by.x != 0 || by.y != 0) {
    devices.mouse = to;
    devices.mouse_moved = {devices.mouse_moved.x + by.x, devices.mouse_moved.y + by.y};
    SDL_Event event{};
    event.motion = {
        SDL_MOUSEMOTION, 0, devices.window, 0, devices.mouse_buttons, to.x, to.y, by.x, by.y};
    push(event);
  }
}

void change_finger(const Event& change) {
  std::vector<SDL_Finger>& fingers = the<Devices>().fingers;
  const SDL_Point at = point_in_window(change.at);
  const SDL_Finger now{change.pointer,
                       static_cast<float>(at.x) / static_cast<float>(window_box().width),
                       static_cast<float>(at.y) / static_cast<float>(window_box().height), 1};
  const auto found = std::ranges::find(fingers, now.id, &SDL_Finger::id);
  const SDL_Finger before = found == fingers.end() ? now : *found;
  Uint32 type = SDL_FINGERDOWN;
  if (found == fingers.end()) {
    fingers.push_back(now);
  } else if (change.kind == Event::Kind::pointer_up) {
    fingers.erase(found);
    type = SDL_FINGERUP;
  } else {
    *found = now;
    type = SDL_FINGERMOTION;
  }
  SDL_Event event{};
  event.tfinger = {type,
                   0,
                   touch_screen,
                   now.id,
                   now.x,
                   now.y,
                   now.x - before.x,
                   now.y - before.y,
                   1,
                   the<Devices>().window};
  push(event);
}

/// As in SDL, the first finger works the mouse too.
void change_pointer(const Event& event) {
  if (event.pointer != mouse_pointer) {
    change_finger(event);
  }
  if (event.pointer <= 1) {
    move_mouse(event.at);
    change_button(SDL_BUTTON_LEFT, event.kind != Event::Kind::pointer_up);
  }
}

void change_axis(Axis axis, double value) {
  if (axis == Axis::wheel && value != 0) {
    SDL_Event event{};
    event.wheel = {
        .type = SDL_MOUSEWHEEL, .windowID = the<Devices>().window, .y = value > 0 ? -1 : 1};
    event.wheel.preciseY = static_cast<float>(-value);
    push(event);
  } else if (SDL_Joystick* gamepad = the<Devices>().gamepad; gamepad && axis != Axis::wheel) {
    // A trigger rests at one end.
    const double place = axis >= Axis::left_trigger ? 2 * std::max(0.0, value) - 1 : value;
    PLAYPROOF_SDL(JoystickSetVirtualAxis)
    (gamepad, static_cast<int>(axis), static_cast<Sint16>(place * SDL_JOYSTICK_AXIS_MAX));
    PLAYPROOF_SDL(JoystickUpdate)();
  }
}

void change_any_key(Key key, bool is_down) {
  constexpr std::array<Uint8, 3> mouse{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
  if (key < Key::mouse_left) {
    change_key(key, is_down);
  } else if (key < Key::pad_a) {
    change_button(mouse[static_cast<int>(key) - static_cast<int>(Key::mouse_left)], is_down);
  } else if (SDL_Joystick* gamepad = key < Key::pause ? the<Devices>().gamepad : nullptr) {
    PLAYPROOF_SDL(JoystickSetVirtualButton)(gamepad, button_of(key), static_cast<Uint8>(is_down));
    PLAYPROOF_SDL(JoystickUpdate)();
  }
}

void pump(const void* caller) {
  note_poll(caller);
  std::ranges::for_each(std::exchange(the<Devices>().last_events, {}), push);
  for (const Event& event : std::exchange(the<Devices>().waiting, {})) {
    if (event.kind == Event::Kind::key_down || event.kind == Event::Kind::key_up) {
      change_any_key(event.key, event.kind == Event::Kind::key_down);
    } else if (event.kind == Event::Kind::axis) {
      change_axis(event.axis, event.at.x);
    } else {
      change_pointer(event);
    }
  }
}

int wait_for_event(SDL_Event* event, int milliseconds, const void* caller) {
  const Time until = milliseconds < 0 ? never : now() + milliseconds * millisecond;
  for (;;) {
    pump(caller);
    // The first poll may only meet the end of the last round of events.
    if (PLAYPROOF_SDL(PollEvent)(event) != 0 ||
        (milliseconds != 0 && PLAYPROOF_SDL(PollEvent)(event) != 0)) {
      return 1;
    }
    if (now() >= until) {
      note_empty_poll();
      return 0;
    }
    note_life();
    sleep_until(std::min(until, next_tick_end()));
  }
}

Uint32 mouse_state(SDL_Point point, int* x, int* y) {
  if (x != nullptr) {
    *x = point.x;
  }
  if (y != nullptr) {
    *y = point.y;
  }
  return the<Devices>().mouse_buttons;
}

void hook_polled_state() {
  const auto place = [](int* x, int* y) { return mouse_state(the<Devices>().mouse, x, y); };
  PLAYPROOF_SDL(GetMouseState).hook(place);
  PLAYPROOF_SDL(GetGlobalMouseState).hook(place);
  PLAYPROOF_SDL(GetRelativeMouseState).hook([](int* x, int* y) {
    return mouse_state(std::exchange(the<Devices>().mouse_moved, {}), x, y);
  });
  PLAYPROOF_SDL(WarpMouseInWindow).hook([](SDL_Window*, int x, int y) {
    the<Devices>().mouse = {x, y};
  });
  PLAYPROOF_SDL(SetRelativeMouseMode).hook([](SDL_bool) { return 0; });
  PLAYPROOF_SDL(GetNumTouchDevices).hook([] { return 1; });
  PLAYPROOF_SDL(GetTouchDevice).hook([](int) { return touch_screen; });
  PLAYPROOF_SDL(GetNumTouchFingers).hook([](SDL_TouchID) {
    return static_cast<int>(the<Devices>().fingers.size());
  });
  PLAYPROOF_SDL(GetTouchFinger).hook([](SDL_TouchID, int index) {
    std::vector<SDL_Finger>& fingers = the<Devices>().fingers;
    return index >= 0 && index < std::ssize(fingers) ? &fingers[index] : nullptr;
  });
  PLAYPROOF_SDL(GetKeyboardFocus).hook(focused_window);
  PLAYPROOF_SDL(GetMouseFocus).hook(focused_window);
  PLAYPROOF_SDL(GetWindowFlags).hook([](SDL_Window* window) -> Uint32 {
    return PLAYPROOF_SDL(GetWindowFlags)(window) | SDL_WINDOW_INPUT_FOCUS | SDL_WINDOW_MOUSE_FOCUS;
  });
}

}  // namespace

void queue_input(std::string_view events) {
  std::vector<Event>& waiting = the<Devices>().waiting;
  for (; !events.empty() && waiting.size() < most_waiting_events;
       events.remove_prefix(sizeof(Event))) {
    std::memcpy(static_cast<void*>(&waiting.emplace_back()), events.data(), sizeof(Event));
  }
}

void close_window() {
  SDL_Event event{};
  event.window = {
      .type = SDL_WINDOWEVENT, .windowID = the<Devices>().window, .event = SDL_WINDOWEVENT_CLOSE};
  the<Devices>().last_events = {event, {.type = SDL_QUIT}};
}

void give_focus_to(SDL_Window* window) {
  if (window == nullptr) {
    return;
  }
  the<Devices>().window = PLAYPROOF_SDL(GetWindowID)(window);
  for (const Uint8 news :
       {SDL_WINDOWEVENT_EXPOSED, SDL_WINDOWEVENT_ENTER, SDL_WINDOWEVENT_FOCUS_GAINED}) {
    SDL_Event event{};
    event.window = {.type = SDL_WINDOWEVENT, .windowID = the<Devices>().window, .event = news};
    push(event);
  }
}

SDL_Window* focused_window() {
  return PLAYPROOF_SDL(GetWindowFromID)(the<Devices>().window);
}

Box window_box() {
  Box box{0, 0, 1, 1};
  if (SDL_Window* window = focused_window()) {
    PLAYPROOF_SDL(GetWindowSize)(window, &box.width, &box.height);
  }
  return box;
}

void plug_in_gamepad() {
  if (!PLAYPROOF_SDL(JoystickAttachVirtual).exists() ||
      PLAYPROOF_SDL(WasInit)(SDL_INIT_JOYSTICK) == 0 || PLAYPROOF_SDL(NumJoysticks)() > 0) {
    return;
  }
  the<Devices>().gamepad = PLAYPROOF_SDL(JoystickOpen)(PLAYPROOF_SDL(JoystickAttachVirtual)(
      SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
      SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0));
  change_axis(Axis::left_trigger, 0);
  change_axis(Axis::right_trigger, 0);
}

void hook_input() {
  PLAYPROOF_SDL(PumpEvents).hook([] {
    pump(__builtin_return_address(0));
    PLAYPROOF_SDL(PumpEvents)();
    note_empty_poll();
  });
  PLAYPROOF_SDL(PollEvent).hook(
      [](SDL_Event* event) { return wait_for_event(event, 0, __builtin_return_address(0)); });
  PLAYPROOF_SDL(WaitEvent).hook(
      [](SDL_Event* event) { return wait_for_event(event, -1, __builtin_return_address(0)); });
  PLAYPROOF_SDL(WaitEventTimeout).hook([](SDL_Event* event, int milliseconds) {
    return wait_for_event(event, milliseconds, __builtin_return_address(0));
  });
  PLAYPROOF_SDL(QuitSubSystem).hook([](Uint32 flags) {
    PLAYPROOF_SDL(QuitSubSystem)(flags);
    if (PLAYPROOF_SDL(WasInit)(SDL_INIT_JOYSTICK) == 0) {
      the<Devices>().gamepad = nullptr;
    }
  });
  PLAYPROOF_SDL(Quit).hook([] {
    PLAYPROOF_SDL(Quit)();
    the<Devices>().gamepad = nullptr;
  });
  hook_polled_state();
}

}  // namespace playproof::guest
