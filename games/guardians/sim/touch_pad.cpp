#include "sim/touch_pad.hpp"

#include "sim/controls.hpp"
#include "sim/framing.hpp"

namespace guardians {
namespace {

using pp::finger_size;
using pp::Key;
using pp::Rect;

/// A finger's size on a phone, and a little more on a tablet.
double pad_unit(pp::Window window) {
  return std::clamp(window.short_side() / 8.5, finger_size, 60.0);
}

Rect square(double x, double y, double side) {
  return Rect::around({x, y}, {side, side});
}

double portrait_side(pp::Window window) {
  return 1.1 * pad_unit(window);
}

/// Sideways, the portraits and the three small buttons lie between the thumbs, from here.
double middle_row_start(pp::Window window) {
  return (window.width - pad_height(window) - 3 * portrait_side(window) - 3 * finger_size) / 2;
}

/// Look, mute and pause, from 0.
Rect small_button(pp::Window window, int place) {
  if (is_upright(window)) {
    return {window.width - finger_size * (3 - place), 0, finger_size, finger_size};
  }
  return square(middle_row_start(window) + 3 * portrait_side(window) + finger_size * (place + 0.5),
                window.height - pad_height(window) / 2, finger_size);
}

std::optional<Who> beast_under(const World& world, const State& state, const pp::Event& press,
                               pp::Window window) {
  const Framing framing =
      frame_night(stage_of(world, state), state, window, press.pointer != pp::mouse_pointer);
  double least = std::max(finger_size / 2, 0.8 * framing.pixels_per_tile);
  std::optional<Who> found;
  for (const Who who : everyone) {
    const Beast& beast = state.beast(who);
    const double gap = distance(press.at, framing.to_window({beast.x, beast.y - 0.45}));
    // Of two on one spot, a press means the other.
    const double reach = gap + (who == state.controlled ? 0.3 * framing.pixels_per_tile : 0);
    if (reach < least) {
      least = reach;
      found = who;
    }
  }
  return framing.view.contains(press.at) ? found : std::nullopt;
}

}  // namespace

TouchPad touch_pad(pp::Window window) {
  const bool upright = is_upright(window);
  const pp::Vec2 corner = window.size();
  const double large = (upright ? 1.5 : 1.4) * pad_unit(window);
  const double edge = upright ? 0.95 * pad_unit(window) : large / 2;
  const double low = corner.y - edge;
  const double far = corner.x - edge;
  const auto portrait = [&](int place) {
    const double side = portrait_side(window);
    return square((upright ? edge - large / 2 : middle_row_start(window)) + side * (place + 0.5),
                  upright ? low - large : low, side);
  };
  return {{{"hud.left", square(edge, low, large), Key::left},
           {"hud.right", square(edge + large, low, large), Key::right},
           {"hud.up", square(far, upright ? low - large : low, large), Key::up},
           {"hud.down", square(upright ? far : far - 2 * large, low, large), Key::down},
           {"hud.action", square(far - large, upright ? low - large / 2 : low, large), Key::space},
           {"hud.look", small_button(window, 0), Key::l},
           {"hud.pause", small_button(window, 2), Key::escape},
           {"hud.haetae", portrait(0), Key::digit1},
           {"hud.fox", portrait(1), Key::digit2},
           {"hud.magpie", portrait(2), Key::digit3}}};
}

Rect mute_place(pp::Window window) {
  return small_button(window, 1);
}

double pad_height(pp::Window window) {
  return (is_upright(window) ? 3.2 : 1.4) * pad_unit(window);
}

pp::Input keyed_input(const World& world, const State& state, pp::Input input) {
  input.press_buttons(touch_pad(input.window()));
  const auto press =
      std::ranges::find(input.events(), pp::Event::Kind::pointer_down, &pp::Event::kind);
  if (press != input.events().end() && state.state == Mode::play) {
    if (const std::optional<Who> who = beast_under(world, state, *press, input.window())) {
      input.apply(pp::Event::key_down(beast_keys[static_cast<std::size_t>(*who)]));
    }
  }
  return input;
}

}  // namespace guardians
