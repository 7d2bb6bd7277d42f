#include "view/flame.hpp"

#include "view/palette.hpp"

namespace candle {
namespace {

// In shares of the window's short side, from the wick.
constexpr double wax_width = 0.07;
constexpr double wax_top = 0.014;
constexpr double wick_tip = -0.012;
constexpr double smoke_height = 0.36;

/// Light that is `centre` in the middle, and fades smoothly to nothing.
void draw_glow(pp::DrawList& list, Vec2 at, double radius, pp::Color centre) {
  std::vector<pp::Stop> stops;
  for (const double share : {0.0, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 1.0}) {
    stops.push_back({share, faded(centre, (1 - share) * (1 - share))});
  }
  const auto added = list.save();
  list.blend(pp::Blend::add);
  list.fill_circle(at, radius, pp::Paint::radial(at, radius, std::move(stops)));
}

void move_to_wick(pp::DrawList& list, const Moment& moment) {
  list.translate(moment.wick);
  list.scale(moment.short_side);
}

/// A point of the flame, given in its own half widths and heights. It bends more the higher it is.
Vec2 on_flame(const Flame& flame, double across, double up) {
  const double turn = flame.lean * (0.45 + 0.55 * up);
  const Vec2 upright{across * flame.width / 2, -up * flame.height};
  return pp::rotated(upright, turn) + Vec2{flame.tip_shift * up * up, 0};
}

pp::Path teardrop(const Flame& flame, double width, double height) {
  const auto at = [&](double across, double up) {
    return on_flame(flame, across * width, up * height);
  };
  pp::Path path;
  path.move_to(at(0, 1)).cubic_to(at(0.3, 0.82), at(1, 0.55), at(1, 0.27));
  path.cubic_to(at(1, 0.11), at(0.6, 0), at(0, 0));
  path.cubic_to(at(-0.6, 0), at(-1, 0.11), at(-1, 0.27));
  return path.cubic_to(at(-1, 0.55), at(-0.3, 0.82), at(0, 1)).close();
}

void draw_burning(pp::DrawList& list, const Moment& moment) {
  const Flame& flame = moment.flame;
  const auto item = list.label("flame");
  const double strength = moment.state.blinking ? 0.4 : 1;
  draw_glow(list, moment.flame_centre(), 2.5 * flame.height * moment.short_side,
            faded(moment.tuning.flame_body, 0.35 * strength));
  move_to_wick(list, moment);
  list.fade(strength);
  list.fill(teardrop(flame, 1, 1), faded(moment.tuning.flame_edge, 0.55));
  const pp::Path body = teardrop(flame, 0.78, 0.88);
  list.fill(body,
            pp::Paint::linear(on_flame(flame, 0, 0.88), {},
                              {{0, moment.tuning.flame_body}, {0.62, moment.tuning.flame_core}}));
  const Vec2 foot{0.42 * flame.width, 0.15 * flame.height};
  list.fill(body, pp::Paint::elliptical(
                      {}, foot,
                      {{0.55, moment.tuning.flame_base}, {1, faded(moment.tuning.flame_base, 0)}}));
}

void draw_smoke(pp::DrawList& list, const Moment& moment, double age) {
  constexpr int points = 28;
  const double reach = smoke_height * pp::ease_out_cubic(std::min(1.0, 0.05 + 1.3 * age));
  std::array<Vec2, points> thread;
  for (int i = 0; i < points; ++i) {
    const double up = reach * i / (points - 1);
    const double curl = pp::sin(up * 42 - age * 8) + 0.6 * pp::sin(up * 19 - age * 3);
    thread[i] = {curl * up * 0.085, wick_tip - up};
  }
  const auto item = list.label("smoke");
  move_to_wick(list, moment);
  list.fade(1 - pp::progress(age, 0.7, 1));
  const pp::Paint thinning = pp::Paint::linear(
      thread.front(), {0, thread.back().y},
      {{0, faded(palette::smoke, 0.7)}, {0.6, faded(palette::smoke, 0.4)}, {1, {0, 0, 0, 0}}});
  list.stroke(pp::Path().spline(thread), thinning, {.width = 0.005, .cap = pp::Cap::round});
}

void draw_ember(pp::DrawList& list, const Moment& moment) {
  const auto item = list.label("ember");
  move_to_wick(list, moment);
  list.fill_circle({0, wick_tip}, 0.005, palette::ember);
}

}  // namespace

void draw_wall_glow(pp::DrawList& list, const Moment& moment) {
  if (moment.light <= 0) {
    return;
  }
  const auto item = list.label("glow", {.may_hide = true});
  const Vec2 shift{0.15 * moment.short_side * moment.flame.lean / greatest_lean, 0};
  const Vec2 centre = moment.flame_centre() + shift;
  const double radius = 1.1 * moment.short_side * moment.light;
  list.blend(pp::Blend::add);
  list.fill_circle(
      centre, radius,
      pp::Paint::radial(centre, radius,
                        {{0, faded(moment.tuning.flame_body, 0.22)}, {1, {0, 0, 0, 0}}}));
}

void draw_candle(pp::DrawList& list, const Moment& moment) {
  const auto item = list.label("candle");
  move_to_wick(list, moment);
  constexpr double half = wax_width / 2;
  constexpr double bottom = 0.31;
  const pp::Color lit = shaded(moment.tuning.wax, std::min(1.0, 0.09 + 1.05 * moment.light));
  const pp::Color warm = mix(lit, shaded(moment.tuning.flame_body, moment.brightness(0)), 0.3);
  const pp::Rect body = pp::Rect::between({-half, wax_top}, {half, bottom});
  list.fill_rect(body,
                 pp::Paint::linear({0, wax_top}, {0, bottom},
                                   {{0, warm}, {0.22, shaded(lit, 0.86)}, {1, shaded(lit, 0.5)}}));
  const pp::Color edge = faded(moment.tuning.hand, 0.5 * moment.brightness(0));
  const pp::Color clear = faded(edge, 0);
  list.fill_rect(body, pp::Paint::linear({-half, 0}, {half, 0},
                                         {{0, edge}, {0.3, clear}, {0.62, clear}, {1, edge}}));
  list.fill(pp::Path().ellipse({0, wax_top}, {half, 0.009}), lit);
  list.fill(pp::Path().ellipse({0, wax_top}, {0.7 * half, 0.0055}), warm);
  list.stroke(pp::Path().move_to({0, wax_top}).quad_to({-0.002, 0}, {0, wick_tip}),
              moment.tuning.hand, {.width = 0.005, .cap = pp::Cap::round});
}

void draw_flame(pp::DrawList& list, const Moment& moment) {
  const int out_ticks = moment.state.out_ticks;
  if (out_ticks < shrinking_ticks) {
    draw_burning(list, moment);
    return;
  }
  if (out_ticks < going_out_ticks) {
    draw_smoke(list, moment, pp::progress(out_ticks, shrinking_ticks, going_out_ticks));
  }
  draw_ember(list, moment);
}

}  // namespace candle
