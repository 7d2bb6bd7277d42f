#include "sim/touch_pad.hpp"

namespace guardians {
namespace {

bool is_upright(pp::Window window) {
  return window.width < 1.45 * window.height;
}

/// A finger's size on a phone, and a little more on a tablet.
double pad_unit(pp::Window window) {
  return std::clamp(window.short_side() / 8.5, pp::finger_size, 60.0);
}

}  // namespace

TouchPad touch_pad(pp::Window window) {
  using pp::Key;
  const double unit = pad_unit(window);
  const pp::Vec2 corner = window.size();
  const auto square = [](double x, double y, double side) {
    return pp::Rect::around({x, y}, {side, side});
  };
  const double large = 1.5 * unit;
  const double edge = 0.95 * unit;
  const double low = corner.y - edge;
  const double heading = window.short_side() / 10 + unit / 2;
  const auto portrait = [&](int place) {
    return square(corner.x / 2 + 1.15 * unit * place,
                  is_upright(window) ? corner.y - 3.9 * unit : corner.y - 0.65 * unit, 1.15 * unit);
  };
  return {{{"hud.left", square(edge, low, large), Key::left},
           {"hud.right", square(edge + large, low, large), Key::right},
           {"hud.up", square(corner.x - edge, low - large, large), Key::up},
           {"hud.down", square(corner.x - edge, low, large), Key::down},
           {"hud.action", square(corner.x - edge - large, low - large / 2, large), Key::space},
           {"hud.restart", square(0.65 * unit, heading, unit), Key::r},
           {"hud.nights", square(1.75 * unit, heading, unit), Key::escape},
           {"hud.haetae", portrait(-1), Key::digit1},
           {"hud.fox", portrait(0), Key::digit2},
           {"hud.magpie", portrait(1), Key::digit3}}};
}

double pad_height(pp::Window window) {
  return (is_upright(window) ? 4.2 : 0.7) * pad_unit(window);
}

}  // namespace guardians
