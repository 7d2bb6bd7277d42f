#pragma once

#include "playproof/input.hpp"

#include "sim/state.hpp"

namespace guardians {

/// Besides the four directions of `pp::steering`.
inline constexpr pp::Keys jump_keys{pp::Key::pad_a};
inline constexpr pp::Keys action_keys{pp::Key::space, pp::Key::pad_x, pp::Key::pad_b};
inline constexpr std::array beast_keys{pp::Key::digit1, pp::Key::digit2, pp::Key::digit3};
inline constexpr pp::Keys next_beast_keys{pp::Key::tab, pp::Key::pad_right_shoulder,
                                          pp::Key::pad_y};
inline constexpr pp::Keys previous_beast_keys{pp::Key::pad_left_shoulder};
inline constexpr pp::Keys restart_keys{pp::Key::r, pp::Key::pad_back};
inline constexpr pp::Keys menu_keys{pp::Key::escape, pp::Key::pad_start};
inline constexpr pp::Keys confirm_keys{pp::Key::enter, pp::Key::space, pp::Key::pad_a};
inline constexpr pp::Keys look_keys{pp::Key::l, pp::Key::pad_left_stick, pp::Key::pad_right_stick};
inline constexpr pp::Keys mute_keys{pp::Key::m};

/// One tick of input to one beast. A waiting beast gets the default.
struct Intent {
  /// -1, 0 or 1; +y is down.
  int x = 0;
  int y = 0;
  bool action_held = false;
  bool action_pressed = false;
};

inline Intent read_intent(const pp::Input& input) {
  const pp::Vec2 steer = pp::steering(input);
  return {.x = static_cast<int>(steer.x),
          .y = input.active(jump_keys) ? -1 : static_cast<int>(steer.y),
          .action_held = input.active(action_keys),
          .action_pressed = input.pressed(action_keys)};
}

/// Who is under control after this tick's key presses.
Who switched(Who controlled, const pp::Input& input);
pp::Controls controls();

}  // namespace guardians
