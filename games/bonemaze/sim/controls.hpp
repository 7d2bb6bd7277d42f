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
  bool toggles_pause = false;
  bool toggles_sound = false;
  /// -1 or 1, to point at another hero.
  int browse = 0;
  /// The hero whose card was pressed, were the cards on show.
  std::optional<HeroKind> card;
};

Intent read_intent(const pp::Input& input);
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
Button pause_button(pp::Window window);
/// Where a finger may press a button.
pp::Rect target_of(const Button& button, pp::Window window);
Card hero_card(pp::Window window, HeroKind hero);

}  // namespace bonemaze
