#include "sim/controls.hpp"

#include <algorithm>

namespace aquaris {
namespace {

using pp::Key;

constexpr pp::Keys attack_keys{Key::space, Key::pad_a};
constexpr pp::Keys relic_keys{Key::e, Key::pad_b};
/// A finger that has moved less than this share of the window's short side is resting.
constexpr double drag_dead_zone = 0.02;

bool on_right_half(pp::Vec2 at, pp::Window window) {
  return at.x >= window.centre().x;
}

pp::Vec2 drag(const pp::Input& input) {
  for (const pp::Pointer& pointer : input.pointers()) {
    const pp::Vec2 offset = pointer.at - pointer.pressed_at;
    const bool attacks =
        pointer.id != pp::mouse_pointer && on_right_half(pointer.pressed_at, input.window());
    if (!attacks && length(offset) > drag_dead_zone * input.window().short_side()) {
      return offset;
    }
  }
  return {};
}

/// A click anywhere attacks once. A finger on the right half attacks for as long as it rests there.
bool pointer_attacks(const pp::Input& input) {
  const auto attacking_press = [&](const pp::Event& event) {
    return event.kind == pp::Event::Kind::pointer_down &&
           (event.pointer == pp::mouse_pointer || on_right_half(event.at, input.window()));
  };
  const auto attacking_finger = [&](const pp::Pointer& pointer) {
    return pointer.id != pp::mouse_pointer && on_right_half(pointer.pressed_at, input.window());
  };
  return std::ranges::any_of(input.events(), attacking_press) ||
         std::ranges::any_of(input.pointers(), attacking_finger);
}

Intent intent_of(const pp::Input& input) {
  const pp::Vec2 steered = steering(input);
  return {.move = normalized(steered == pp::Vec2{} ? drag(input) : steered),
          .attack =
              input.active(attack_keys) || input.pressed(Key::mouse_left) || pointer_attacks(input),
          .relic = input.active(relic_keys)};
}

}  // namespace

bool asks_to_play_again(const State& state, const pp::Input& input) {
  const auto is_on_button = [&](const pp::Event& event) {
    return event.kind == pp::Event::Kind::pointer_down &&
           again_button(input.window()).contains(event.at);
  };
  return is_finished(state) &&
         (input.pressed({Key::r, Key::enter}) || std::ranges::any_of(input.events(), is_on_button));
}

Intent read_intent(const pp::Input& input) {
  return with_touch_buttons(input, touch_buttons, intent_of);
}

pp::Controls controls() {
  return {.keys = {Key::left, Key::right, Key::up, Key::down, Key::space, Key::e, Key::w, Key::a,
                   Key::s, Key::d, Key::pad_a, Key::pad_b, Key::r, Key::escape, Key::pause},
          .axes = {pp::Axis::left_x, pp::Axis::left_y},
          .pointer = true};
}

}  // namespace aquaris
