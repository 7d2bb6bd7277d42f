#include "sim/controls.hpp"

namespace guardians {

Who switched(Who controlled, const pp::Input& input) {
  auto index = static_cast<std::size_t>(controlled);
  for (const pp::Event& event : input.events()) {
    if (event.kind != pp::Event::Kind::key_down) {
      continue;
    }
    const auto* const direct = std::ranges::find(beast_keys, event.key);
    if (direct != beast_keys.end()) {
      index = direct - beast_keys.begin();
    } else if (next_beast_keys.has(event.key)) {
      index += 1;
    } else if (previous_beast_keys.has(event.key)) {
      index += everyone.size() - 1;
    }
  }
  return everyone[index % everyone.size()];
}

pp::Controls controls() {
  using pp::Key;
  // WASD and most gamepad buttons repeat these, so a few stand for the rest.
  return {.keys = {Key::left, Key::right, Key::up, Key::down, Key::space, Key::digit1, Key::digit2,
                   Key::digit3, Key::tab, Key::r, Key::enter, Key::escape, Key::m, Key::pad_a,
                   Key::pad_left_shoulder, Key::l, Key::pause},
          .axes = {pp::Axis::left_x, pp::Axis::left_y},
          .pointer = true};
}

}  // namespace guardians
