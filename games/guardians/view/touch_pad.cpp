#include "view/touch_pad.hpp"

#include "sim/touch_pad.hpp"

namespace guardians {
namespace {

// Each sign is drawn in a circle of radius 1.

void draw_arrow(DrawList& list, double turn) {
  list.rotate(turn);
  list.stroke(Path().move_to({-0.16, -0.4}).line_to({0.26, 0}).line_to({-0.16, 0.4}), hanji,
              {.width = 0.16, .cap = pp::Cap::round});
}

void draw_star(DrawList& list) {
  std::array<Vec2, 8> corners;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    corners[i] = pp::direction(pp::tau * static_cast<double>(i) / 8) * (i % 2 == 0 ? 0.58 : 0.2);
  }
  list.fill_polygon(corners, gold);
}

void draw_look_sign(DrawList& list) {
  list.stroke(Path()
                  .move_to({-0.62, 0})
                  .quad_to({0, -0.7}, {0.62, 0})
                  .quad_to({0, 0.7}, {-0.62, 0})
                  .close(),
              hanji, {.width = 0.11});
  list.fill_circle({}, 0.2, hanji);
}

void draw_pause_sign(DrawList& list) {
  for (const double x : {-0.22, 0.22}) {
    list.fill_rect(Rect::around({x, 0}, {0.24, 0.86}), hanji);
  }
}

void draw_sign(DrawList& list, PadButton button) {
  constexpr std::array turns{pp::pi, 0.0, -pp::pi / 2, pp::pi / 2};
  if (button <= PadButton::down) {
    draw_arrow(list, turns[static_cast<std::size_t>(button)]);
  } else if (button == PadButton::action) {
    draw_star(list);
  } else {
    (button == PadButton::look ? draw_look_sign : draw_pause_sign)(list);
  }
}

}  // namespace

void draw_touch_pad(DrawList& list, const State& state) {
  const TouchPad pad = touch_pad(list.view().window);
  for (std::size_t i = 0; i < pad.size(); ++i) {
    const auto button = static_cast<PadButton>(i);
    list.touch_target(pad[i].name, pad[i].box);
    if (button < PadButton::portraits) {
      const auto item = list.label(pad[i].name);
      list.translate(pad[i].box.centre());
      list.scale(0.44 * pad[i].box.width);
      list.fill_circle({}, 1,
                       button == PadButton::look && state.looking ? cinnabar : faded(ink, 0.55));
      list.stroke_circle({}, 1, faded(hanji, 0.6), 0.05);
      draw_sign(list, button);
    }
  }
}

}  // namespace guardians
