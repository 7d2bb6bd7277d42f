#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace playproof {

/// Everything that is either down or up. Keyboard keys are named by their place on a US layout.
// clang-format off
enum class Key : std::uint8_t {
  a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
  digit0, digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9,
  left, right, up, down, space, enter, tab, shift, escape,
  ctrl, alt, meta, backspace, del, insert, home, end, page_up, page_down, caps_lock,
  minus, equals, left_bracket, right_bracket, backslash, semicolon, quote, backquote,
  comma, period, slash,
  f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
  mouse_left, mouse_right, mouse_middle,
  pad_a, pad_b, pad_x, pad_y, pad_left, pad_right, pad_up, pad_down,
  pad_left_shoulder, pad_right_shoulder, pad_left_stick, pad_right_stick, pad_back, pad_start,
  // `pause` is also tapped when the player switches away or turns the phone. `other` is any key
  // of a keyboard that has no name here. Only a game that lists them is given them by a monkey.
  pause, other,
};
// clang-format on
inline constexpr int key_count = static_cast<int>(Key::other) + 1;

/// Everything that has a position from -1 to 1. A stick's +y is down.
enum class Axis : std::uint8_t {
  left_x,
  left_y,
  right_x,
  right_y,
  left_trigger,
  right_trigger,
  wheel,
};
inline constexpr int axis_count = static_cast<int>(Axis::wheel) + 1;

/// The names that tapes use.
std::string_view name_of(Key key);
std::string_view name_of(Axis axis);

/// Each throws BadInput with the nearest valid name. Case, `_` and `-` do not matter.
Key key_named(std::string_view name);
Axis axis_named(std::string_view name);

/// A set of keys: `constexpr Keys jump{Key::w, Key::up, Key::pad_a}`.
class Keys {
 public:
  constexpr Keys() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): one key stands for the set of it.
  constexpr Keys(Key key) { add(key); }
  constexpr Keys(std::initializer_list<Key> keys) {
    for (const Key key : keys) {
      add(key);
    }
  }

  constexpr void add(Key key) { words_[word(key)] |= bit(key); }
  constexpr void remove(Key key) { words_[word(key)] &= ~bit(key); }
  constexpr bool has(Key key) const { return (words_[word(key)] & bit(key)) != 0; }
  constexpr bool empty() const { return (words_[0] | words_[1]) == 0; }

  constexpr bool overlaps(Keys other) const {
    return ((words_[0] & other.words_[0]) | (words_[1] & other.words_[1])) != 0;
  }

  constexpr Keys without(Keys other) const {
    Keys rest;
    rest.words_ = {words_[0] & ~other.words_[0], words_[1] & ~other.words_[1]};
    return rest;
  }

  /// Calls `visit(key)` for each key, in the order of `Key`.
  template <class Visit>
  constexpr void for_each(Visit visit) const {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      for (std::uint64_t rest = words_[i]; rest != 0; rest &= rest - 1) {
        visit(static_cast<Key>(64 * i + __builtin_ctzll(rest)));
      }
    }
  }

  friend constexpr bool operator==(const Keys&, const Keys&) = default;

 private:
  static constexpr std::size_t word(Key key) { return static_cast<std::size_t>(key) / 64; }
  static constexpr std::uint64_t bit(Key key) { return 1ULL << (static_cast<unsigned>(key) % 64); }

  std::array<std::uint64_t, 2> words_{};
};

}  // namespace playproof
