#pragma once

#include <span>
#include <vector>

#include "playproof/key.hpp"
#include "playproof/list.hpp"
#include "playproof/plane.hpp"
#include "playproof/vec2.hpp"
#include "playproof/window.hpp"

namespace playproof {

/// The mouse, with its left button. Fingers have the IDs from 1.
inline constexpr int mouse_pointer = 0;
/// Presses beyond this many pointers at once are ignored.
inline constexpr int max_pointers = 10;

/// One thing that the player did.
struct Event {
  enum class Kind : std::uint8_t {
    key_down,
    key_up,
    pointer_down,
    pointer_move,
    pointer_up,
    axis,
    resize,
  };

  Kind kind = Kind::key_down;
  Key key = Key::a;
  Axis axis = Axis::left_x;
  int pointer = mouse_pointer;
  /// A pointer's position in window pixels; an axis's value, in x; or the window's new size.
  Vec2 at;

  static Event key_down(Key key) { return {.kind = Kind::key_down, .key = key}; }
  static Event key_up(Key key) { return {.kind = Kind::key_up, .key = key}; }
  static Event pointer_down(Vec2 at, int id = mouse_pointer);
  static Event pointer_move(Vec2 at, int id = mouse_pointer);
  static Event pointer_up(int id = mouse_pointer);
  static Event axis_move(Axis axis, double value);
  static Event resize(Window window) { return {.kind = Kind::resize, .at = window.size()}; }

  friend bool operator==(const Event&, const Event&) = default;
};

/// A mouse button or finger that is down.
struct Pointer {
  int id = mouse_pointer;
  Vec2 at;
  Vec2 pressed_at;
};

/// A place in the window that stands for a key under a finger.
struct TouchButton {
  std::string_view name;
  Rect box;
  Key key = Key::a;
};

/// One tick of input: what is held now, and what happened since the last tick, in order.
class Input {
 public:
  /// Whether any of `keys` is down now.
  bool held(Keys keys) const { return held_.overlaps(keys); }
  /// Whether any of `keys` went down since the last tick, even if it is up again.
  bool pressed(Keys keys) const { return pressed_.overlaps(keys); }
  /// Held or pressed, so that a tap shorter than a tick still acts for one.
  bool active(Keys keys) const { return held(keys) || pressed(keys); }

  Keys held_keys() const { return held_; }
  double axis(Axis axis) const { return axes_[static_cast<std::size_t>(axis)]; }
  std::span<const Pointer> pointers() const { return {pointers_.begin(), pointers_.end()}; }
  /// Null unless that pointer is down.
  const Pointer* pointer(int id) const;
  Window window() const { return window_; }
  /// A `pointer_up` carries the position at which it happened.
  std::span<const Event> events() const { return events_; }

  /// Whether a finger is down, or has been since the last tick.
  bool has_fingers() const {
    return std::ranges::any_of(pointers_, &Pointer::id) ||
           std::ranges::any_of(events_, &Event::pointer);
  }
  /// Turns the fingers that went down on buttons into those buttons' keys. One that slides onto
  /// another button holds that key, and does not press it.
  void press_buttons(std::span<const TouchButton> buttons);

  /// As if no pointer had gone down within `radius` of a place.
  void ignore_presses_near(Vec2 place, double radius);

  /// For the harness and tests. An event that changes nothing, such as pressing a held key, is
  /// dropped, and false is returned.
  bool apply(const Event& event);
  /// Presses and releases keys until exactly `keys` are held.
  void hold_only(Keys keys);
  /// Forgets the events, once a step has seen them.
  void end_tick() {
    events_.clear();
    pressed_ = {};
  }

 private:
  bool change_key(const Event& event);
  bool change_pointer(Event& event);

  Keys held_;
  Keys pressed_;
  Window window_;
  std::array<double, axis_count> axes_{};
  List<Pointer, max_pointers> pointers_;
  std::vector<Event> events_;
};

/// The events that turn `from` into `to`: what is held, and the window's size.
std::vector<Event> events_between(const Input& from, const Input& to);

inline constexpr Keys left_keys{Key::left, Key::a, Key::pad_left};
inline constexpr Keys right_keys{Key::right, Key::d, Key::pad_right};
inline constexpr Keys up_keys{Key::up, Key::w, Key::pad_up};
inline constexpr Keys down_keys{Key::down, Key::s, Key::pad_down};

/// They begin the system's short cuts, and so are not "any key".
inline constexpr Keys shortcut_keys{Key::ctrl, Key::alt, Key::meta};

/// Where the arrows, WASD, the d-pad or the left stick point. Each part is -1, 0 or 1, +y is down,
/// and opposite keys cancel.
inline Vec2 steering(const Input& input) {
  constexpr double stick_threshold = 0.4;
  const auto along = [&](Keys less, Keys more, Axis axis) {
    const bool back = input.active(less) || input.axis(axis) < -stick_threshold;
    const bool forth = input.active(more) || input.axis(axis) > stick_threshold;
    return (forth ? 1.0 : 0.0) - (back ? 1.0 : 0.0);
  };
  return {along(left_keys, right_keys, Axis::left_x), along(up_keys, down_keys, Axis::left_y)};
}

/// What a game listens to, so that monkeys and searches know what can be pressed.
struct Controls {
  std::vector<Key> keys;
  std::vector<Axis> axes;
  /// If true, the window's left mouse button is a pointer; if false, it is `Key::mouse_left`.
  bool pointer = false;
};

}  // namespace playproof
