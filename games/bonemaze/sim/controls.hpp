#pragma once

#include <optional>

#include "playproof/input.hpp"

#include "sim/state.hpp"

namespace bonemaze {

/// One tick of input, as the game understands it.
struct Intent {
  /// No longer than 1.
  Vec2 steer;
  bool roll = false;
  bool skill = false;
  /// A press that dismisses a screen.
  bool any = false;
  bool confirm = false;
  bool back = false;
  bool toggles_sound = false;
  /// -1 or 1, to point at another hero.
  int browse = 0;
  /// The hero whose card was pressed, were the cards on show.
  std::optional<HeroKind> card;
};

/// How far the stick's base trails the pointer, in interface units.
inline constexpr double full_tilt = 24;

Stick moved_stick(const Stick& stick, const pp::Input& input);
Intent read_intent(const pp::Input& input, const Stick& stick);
pp::Controls controls();

// Where the things that can be pressed are, in window pixels.
struct Button {
  Vec2 centre;
  double radius = 0;
};

struct Card {
  Vec2 centre;
  Vec2 size;
};

inline bool is_portrait(pp::Window window) {
  return window.height > window.width;
}

/// The length that the interface is measured in: it is laid out for 640 by 360 of these, or 360 by
/// 640.
double interface_unit(pp::Window window);

Button roll_button(pp::Window window);
Button skill_button(pp::Window window);
pp::Rect pause_button(pp::Window window);
/// Of a pause, after the one that goes on.
inline constexpr int restart_option = 1;
inline constexpr int quit_option = 2;
/// Where a finger may press a button.
pp::Rect target_of(const Button& button, pp::Window window);
Card hero_card(pp::Window window, HeroKind hero);

}  // namespace bonemaze
