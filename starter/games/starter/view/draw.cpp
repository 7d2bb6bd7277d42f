#include "view/draw.hpp"

#include <fmt/core.h>

#include "sim/buttons.hpp"
#include "sim/stage.hpp"

namespace starter {
namespace {

constexpr pp::Color sky = pp::rgb(0xBFE3F2);
constexpr pp::Color soil = pp::rgb(0x7A5538);
constexpr pp::Color grass = pp::rgb(0x62A84B);
constexpr pp::Color gold = pp::rgb(0xF2B630);
constexpr pp::Color red = pp::rgb(0xD9503F);
constexpr pp::Color ink = pp::rgb(0x22303C);

void draw_ground(const World& world, pp::Vec2 size, pp::DrawList& list) {
  const auto item = list.label("ground");
  for (int row = 0; row < size.y; ++row) {
    for (int column = 0; column < size.x; ++column) {
      const pp::Vec2 corner{static_cast<double>(column), static_cast<double>(row)};
      if (is_ground(world, corner)) {
        list.fill_rect({corner.x, corner.y, 1, 1}, soil);
        list.fill_rect({corner.x, corner.y, 1, 0.25},
                       is_ground(world, corner - pp::Vec2{0, 1}) ? soil : grass);
      }
    }
  }
}

void draw_flag(pp::Vec2 at, pp::DrawList& list) {
  const auto item = list.label("flag");
  list.fill_rect({at.x - 0.05, at.y - 1, 0.1, 1.5}, ink);
  list.fill_polygon(
      std::array{at + pp::Vec2{0.05, -1}, at + pp::Vec2{0.8, -0.7}, at + pp::Vec2{0.05, -0.4}},
      red);
}

void draw_player(const State& state, pp::DrawList& list) {
  const auto item = list.label("player");
  list.fill_rect(pp::Rect::around(state.player, pp::Vec2{2, 2} * half_size), red, 0.2);
  for (const double side : {-0.14, 0.14}) {
    list.fill_circle(state.player + pp::Vec2{side + state.velocity.x / 50, -0.1}, 0.07, ink);
  }
}

void draw_buttons(pp::Window window, pp::DrawList& list) {
  for (const pp::TouchButton& button : touch_buttons(window)) {
    const auto item = list.label(button.name);
    list.touch_target(button.name, button.box);
    list.translate(button.box.centre());
    list.fill_circle({}, 32, faded(ink, 0.5));
    list.rotate(button.key == pp::Key::space  ? -pp::pi / 2
                : button.key == pp::Key::left ? pp::pi
                                              : 0);
    list.fill_polygon(std::array{pp::Vec2{-9, -14}, pp::Vec2{15, 0}, pp::Vec2{-9, 14}}, sky);
  }
}

}  // namespace

void draw(const World& world, const State& state, const pp::View& view, pp::DrawList& list) {
  list.clear(sky);
  {
    const pp::Vec2 size{static_cast<double>(world.rows.front().size()),
                        static_cast<double>(world.rows.size())};
    const double scale = std::min(view.window.width / size.x, view.window.height / size.y);
    const auto camera = list.look_at({size.x / 2, size.y - view.window.height / scale / 2}, scale);
    draw_ground(world, size, list);
    draw_flag(world.flag, list);
    for (std::size_t i = 0; i < world.coins.size(); ++i) {
      if (!state.taken[i]) {
        const auto item = list.label("coin");
        list.fill_circle(world.coins[i], 0.3, gold);
      }
    }
    draw_player(state, list);
  }
  if (view.touch) {
    draw_buttons(view.window, list);
  }
  const double unit = view.window.short_side() / 16;
  list.text("hud.coins",
            fmt::format("{} {}/{}", view.say("Coins", "동전"), state.score, world.coins.size()),
            {unit, 1.5 * unit}, {.size = unit, .color = ink});
  if (state.state == Mode::won) {
    list.text("hud.won", view.say("You made it!", "도착!"), {unit, 3 * unit},
              {.size = unit, .color = red});
  }
}

}  // namespace starter
