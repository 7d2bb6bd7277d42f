// The buttons that a night shows to a finger.
#pragma once

#include <array>

#include "playproof/touch.hpp"

#include "sim/state.hpp"

namespace guardians {

/// In the order of `touch_pad`. The beasts' portraits follow.
enum class PadButton : std::uint8_t { left, right, up, down, action, look, pause, portraits };

using TouchPad = std::array<pp::TouchButton, 10>;

constexpr bool is_upright(pp::Window window) {
  return window.width < 1.7 * window.height;
}

TouchPad touch_pad(pp::Window window);
/// Where the page's own mute goes.
pp::Rect mute_place(pp::Window window);
/// How many pixels at the foot of the window the pad takes.
double pad_height(pp::Window window);

/// The input with the fingers on the pad as keys, and a press on a beast as that beast's key.
pp::Input keyed_input(const World& world, const State& state, pp::Input input);

/// Gives `use(input)`, with the input keyed if a night is running.
template <class Use>
auto with_pad(const World& world, const State& state, const pp::Input& input, Use use) {
  const bool points =
      input.has_fingers() ||
      std::ranges::count(input.events(), pp::Event::Kind::pointer_down, &pp::Event::kind) > 0;
  return points && in_a_night(state) && !state.paused ? use(keyed_input(world, state, input))
                                                      : use(input);
}

}  // namespace guardians
