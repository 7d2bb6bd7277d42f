#include "playproof/input.hpp"

#include <utility>

namespace playproof {

Event Event::pointer_down(Vec2 at, int id) {
  return {.kind = Kind::pointer_down, .pointer = id, .at = at};
}

Event Event::pointer_move(Vec2 at, int id) {
  return {.kind = Kind::pointer_move, .pointer = id, .at = at};
}

Event Event::pointer_up(int id) {
  return {.kind = Kind::pointer_up, .pointer = id};
}

Event Event::axis_move(Axis axis, double value) {
  return {.kind = Kind::axis, .axis = axis, .at = {value, 0}};
}

const Pointer* Input::pointer(int id) const {
  const Pointer* found = std::ranges::find(pointers_, id, &Pointer::id);
  return found == pointers_.end() ? nullptr : found;
}

bool Input::apply(const Event& event) {
  Event seen = event;
  bool changed = false;
  switch (event.kind) {
    case Event::Kind::key_down:
    case Event::Kind::key_up:
      changed = change_key(event);
      break;
    case Event::Kind::pointer_down:
    case Event::Kind::pointer_move:
    case Event::Kind::pointer_up:
      changed = change_pointer(seen);
      break;
    case Event::Kind::axis:
      changed =
          std::exchange(axes_[static_cast<std::size_t>(event.axis)], event.at.x) != event.at.x;
      break;
    case Event::Kind::resize: {
      const Window resized{static_cast<int>(event.at.x), static_cast<int>(event.at.y)};
      changed = std::exchange(window_, resized) != resized;
      break;
    }
  }
  if (changed) {
    events_.push_back(seen);
  }
  return changed;
}

void Input::press_buttons(std::span<const TouchButton> buttons) {
  const auto button_under = [&](int pointer, Vec2 at) -> const TouchButton* {
    const auto found = std::ranges::find_if(
        buttons, [&](const TouchButton& button) { return button.box.contains(at); });
    return pointer == mouse_pointer || found == buttons.end() ? nullptr : &*found;
  };
  for (Event& event : events_) {
    const TouchButton* button = button_under(event.pointer, event.at);
    if (event.kind == Event::Kind::pointer_down && button != nullptr) {
      event = Event::key_down(button->key);
      pressed_.add(button->key);
    }
  }
  const auto is_on_buttons = [&](const Pointer& pointer) {
    return button_under(pointer.id, pointer.pressed_at) != nullptr;
  };
  for (const Pointer& pointer : pointers_) {
    const TouchButton* button = button_under(pointer.id, pointer.at);
    if (button != nullptr && is_on_buttons(pointer)) {
      held_.add(button->key);
    }
  }
  pointers_.erase_if(is_on_buttons);
}

void Input::ignore_presses_near(Vec2 place, double radius) {
  std::erase_if(events_, [&](const Event& event) {
    return event.kind == Event::Kind::pointer_down && distance(event.at, place) <= radius;
  });
  pointers_.erase_if(
      [&](const Pointer& pointer) { return distance(pointer.pressed_at, place) <= radius; });
}

void Input::hold_only(Keys keys) {
  const Keys before = held_;
  before.without(keys).for_each([this](Key key) { apply(Event::key_up(key)); });
  keys.without(before).for_each([this](Key key) { apply(Event::key_down(key)); });
}

bool Input::change_key(const Event& event) {
  const bool down = event.kind == Event::Kind::key_down;
  if (held_.has(event.key) == down) {
    return false;
  }
  if (down) {
    held_.add(event.key);
    pressed_.add(event.key);
  } else {
    held_.remove(event.key);
  }
  return true;
}

bool Input::change_pointer(Event& event) {
  Pointer* const found = std::ranges::find(pointers_, event.pointer, &Pointer::id);
  if (found == pointers_.end()) {
    if (event.kind == Event::Kind::pointer_down && !pointers_.full()) {
      pointers_.push_back({.id = event.pointer, .at = event.at, .pressed_at = event.at});
      return true;
    }
    // A mouse can hover; a finger cannot.
    return event.kind == Event::Kind::pointer_move && event.pointer == mouse_pointer;
  }
  if (event.kind == Event::Kind::pointer_up) {
    event.at = found->at;
    pointers_.erase_if([&](const Pointer& other) { return other.id == event.pointer; });
    return true;
  }
  event.kind = Event::Kind::pointer_move;
  return std::exchange(found->at, event.at) != event.at;
}

std::vector<Event> events_between(const Input& from, const Input& to) {
  Input input = from;
  input.end_tick();
  input.apply(Event::resize(to.window()));
  input.hold_only(to.held_keys());
  for (int index = 0; index < axis_count; ++index) {
    const auto axis = static_cast<Axis>(index);
    input.apply(Event::axis_move(axis, to.axis(axis)));
  }
  for (const Pointer& pointer : from.pointers()) {
    if (to.pointer(pointer.id) == nullptr) {
      input.apply(Event::pointer_up(pointer.id));
    }
  }
  for (const Pointer& pointer : to.pointers()) {
    input.apply(Event::pointer_down(pointer.at, pointer.id));
  }
  return {input.events().begin(), input.events().end()};
}

}  // namespace playproof
