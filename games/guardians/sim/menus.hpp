#pragma once

#include "sim/controls.hpp"

namespace guardians {

/// A night's square in the picker, in window pixels. Each row is one mountain pass.
struct PickerButton {
  pp::Vec2 centre;
  double side = 0;
  /// With the gap around it, which a finger may hit too.
  double pitch = 0;
};

PickerButton picker_button(const World& world, int night, pp::Window window);

// The options of a pause, after the one that goes on.
inline constexpr int restart_option = 1;
inline constexpr int nights_option = 2;

inline int pause_options(const World& world) {
  return world.campaign ? 3 : 2;
}

/// Shows the title, the picker or the ending.
void open_menu(State& state, Mode menu);

/// One tick of any screen but the night being played.
void step_menu(const World& world, State& state, const pp::Input& input);

}  // namespace guardians
