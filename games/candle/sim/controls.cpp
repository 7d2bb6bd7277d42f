#include "sim/controls.hpp"

#include <algorithm>

#include "playproof/touch.hpp"

namespace candle {
namespace {

using pp::Event;
using pp::Key;

constexpr Key mute_key = Key::m;

bool on_sound_button(pp::Vec2 at, int pointer, pp::Window window) {
  if (pointer != pp::mouse_pointer) {
    return sound_target(window).contains(at);
  }
  const SoundButton button = sound_button(window);
  const pp::Vec2 offset = at - button.centre;
  return std::max(std::fabs(offset.x), std::fabs(offset.y)) <= button.side / 2;
}

}  // namespace

SoundButton sound_button(pp::Window window) {
  const double side = 0.07 * window.short_side();
  const double inset = 0.03 * window.short_side() + side / 2;
  return {.centre = {window.width - inset, inset}, .side = side};
}

pp::Rect sound_target(pp::Window window) {
  const auto [centre, side] = sound_button(window);
  return finger_sized(pp::Rect::around(centre, {side, side}), window);
}

Intent read_intent(const pp::Input& input) {
  Intent intent{.is_interrupted = input.pressed(Key::pause)};
  for (const Event& event : input.events()) {
    const bool key = event.kind == Event::Kind::key_down;
    if (key ? idle_keys.has(event.key) : event.kind != Event::Kind::pointer_down) {
      continue;
    }
    intent.anything = true;
    if (key ? event.key == mute_key : on_sound_button(event.at, event.pointer, input.window())) {
      intent.toggles_sound = !intent.toggles_sound;
    } else {
      intent.pressed = true;
    }
  }
  intent.held = !input.held_keys().without(mute_key).without(idle_keys).empty() ||
                std::ranges::any_of(input.pointers(), [&](const pp::Pointer& pointer) {
                  return !on_sound_button(pointer.pressed_at, pointer.id, input.window());
                });
  return intent;
}

pp::Controls controls() {
  // Every key but M does what Space does; two of them stand for the rest.
  return {.keys = {Key::space, Key::enter, Key::pad_a, mute_key, Key::pause}, .pointer = true};
}

}  // namespace candle
