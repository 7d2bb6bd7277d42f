#include "view/draw.hpp"

#include "view/flame.hpp"
#include "view/hall.hpp"
#include "view/hand.hpp"
#include "view/hud.hpp"
#include "view/palette.hpp"

namespace candle {
namespace {

void draw_vignette(pp::DrawList& list, const Moment& moment) {
  const auto item = list.label("vignette");
  const auto dark = [](double alpha) { return faded(palette::black, alpha); };
  // This is the window's centre, except in a tall window, where it must not dim the flame.
  const Vec2 centre = moment.wick - Vec2{0, 0.2 * moment.short_side};
  list.fill_rect(
      pp::Rect::between({}, moment.window.size()),
      pp::Paint::elliptical(centre, centre, {{0.33, dark(0)}, {0.6, dark(0.14)}, {1, dark(0.6)}}));
}

}  // namespace

void draw(const World& world, const State& state, const pp::View& view, pp::DrawList& list) {
  const Moment moment = moment_of(world, state, view.window);
  list.clear(moment.tuning.bg);
  {
    const auto scene = list.look_at(view.window.centre(), 1);
    draw_corridor(list, moment);
    draw_streaks(list, moment);
    draw_wall_glow(list, moment);
    draw_candle(list, moment);
    draw_flame(list, moment);
    draw_hand(list, moment);
  }
  draw_vignette(list, moment);
  draw_draught(list, moment);
  draw_hud(list, moment);
}

}  // namespace candle
