#pragma once

#include "playproof/touch.hpp"

#include "sim/state.hpp"

// The buttons that a night shows to a finger.
namespace guardians {

/// In the order of `touch_pad`. The beasts' portraits follow.
enum class PadButton : std::uint8_t { left, right, up, down, action, restart, nights, portraits };

using TouchPad = std::array<pp::TouchButton, 10>;

TouchPad touch_pad(pp::Window window);

/// How many pixels at the foot of the window lie under the thumbs.
double pad_height(pp::Window window);

/// Gives `use(input)`, with the fingers on the pad as keys.
template <class Use>
auto with_pad(const State& state, const pp::Input& input, Use use) {
  return in_a_night(state) ? with_touch_buttons(input, touch_pad, use) : use(input);
}

}  // namespace guardians
