#include "view/figures.hpp"

namespace guardians {
namespace {

constexpr Color jade = rgb(0x3FA99A);
constexpr Color deep_jade = rgb(0x256E6C);
constexpr Color mane = rgb(0xF0B23E);
constexpr Color russet = rgb(0xEE7A2E);
constexpr Color socks = rgb(0x3A2420);
constexpr Color white_fur = rgb(0xFFF8EA);
constexpr Color black_plume = rgb(0x171B2A);
constexpr Color blue_plume = rgb(0x2F6FD0);

bool eyes_shut(const Gait& gait) {
  return cycle(gait.seconds / 3.7 + 0.5) < (gait.dozing ? 0.35 : 0.035);
}

void draw_eye(DrawList& list, const Gait& gait, Vec2 at, double radius) {
  if (eyes_shut(gait)) {
    brush_stroke(list, at - Vec2{radius, 0}, at + Vec2{0, radius}, at + Vec2{radius, 0}, 0.04, ink);
    return;
  }
  list.fill_circle(at, radius + 0.014, ink);
  list.fill_circle(at, radius - 0.008, white_fur);
  list.fill_circle(at + Vec2{0.25 * radius, 0}, 0.58 * radius, ink);
}

/// Where a paw is, under a hip at `x`. `offset` is its place in the stride.
Vec2 paw_of(const Gait& gait, double x, double offset, double reach) {
  if (gait.airborne) {
    return {x + (x > 0 ? reach : -reach), -0.08};
  }
  const double phase = gait.stride + offset;
  return {x + reach * gait.pace * pp::sin(phase),
          -0.08 * gait.pace * std::max(0.0, pp::cos(phase))};
}

/// Breathing at rest, and the bounce of a walk.
double bob_of(const Gait& gait) {
  return 0.012 * pp::sin(2.4 * gait.seconds) - 0.03 * gait.pace * std::abs(pp::sin(gait.stride));
}

/// Flicks of a dry brush, swept back.
void draw_fur(DrawList& list, Points roots, Color color) {
  for (const Vec2 root : roots) {
    brush_stroke(list, root, root + Vec2{-0.04, 0.07}, root + Vec2{-0.14, 0.13}, 0.06, color);
  }
}

void draw_haetae_leg(DrawList& list, const Gait& gait, double x, double offset, Color color) {
  const Vec2 paw = paw_of(gait, x, offset, 0.13);
  paint_inked(list,
              angular({{x - 0.11, -0.36},
                       {x + 0.1, -0.36},
                       paw + Vec2{0.07, -0.11},
                       paw + Vec2{0.13, -0.06},
                       paw + Vec2{0.13, 0},
                       paw + Vec2{-0.08, 0}}),
              color);
  list.fill_rect({paw.x + 0.02, paw.y - 0.06, 0.1, 0.045}, white_fur);
}

void draw_haetae_head(DrawList& list, const Gait& gait) {
  for (int lock = 0; lock < 7; ++lock) {
    const Vec2 at = Vec2{-0.03, 0} + pp::direction(1.25 + 0.62 * lock) * 0.25;
    list.fill_circle(at, 0.125, ink);
    list.fill_circle(at + Vec2{0.012, -0.012}, 0.1, pigment(mane));
    list.stroke(Path().arc(at, 0.045, lock, lock + 4.4), rgb(0xA8561E), {.width = 0.025});
  }
  paint_inked(list, angular({{0, -0.2}, {0.04, -0.4}, {0.13, -0.53}, {0.14, -0.36}, {0.15, -0.18}}),
              white_fur);
  paint_inked(list,
              rounded({{-0.2, -0.05},
                       {-0.08, -0.22},
                       {0.16, -0.22},
                       {0.27, -0.08},
                       {0.35, 0.02},
                       {0.3, 0.18},
                       {0.08, 0.24},
                       {-0.14, 0.16}}),
              rgb(0x62C7B2));
  list.fill(rounded({{0.02, 0.07}, {0.18, 0.1}, {0.32, 0.08}, {0.26, 0.18}, {0.1, 0.18}}),
            rgb(0x8E2420));
  for (const double x : {0.08, 0.22}) {
    list.fill(angular({{x, 0.08}, {x + 0.07, 0.09}, {x + 0.035, 0.17}}), white_fur);
  }
  list.fill_circle({0.3, -0.02}, 0.058, cinnabar);
  draw_eye(list, gait, {0.1, -0.07}, 0.078);
  brush_stroke(list, {0.21, -0.16}, {0.08, -0.23}, {-0.06, -0.15}, 0.06, mane);
  list.fill_circle({0.08, 0.33}, 0.085, ink);
  list.fill_circle({0.08, 0.33}, 0.062, gold);
}

void draw_fox_leg(DrawList& list, const Gait& gait, double x, double offset) {
  const Vec2 paw = paw_of(gait, x, offset, 0.2);
  list.fill(angular({{x - 0.06, -0.3},
                     {x + 0.06, -0.3},
                     paw + Vec2{0.025, -0.05},
                     paw + Vec2{0.07, 0},
                     paw + Vec2{-0.035, 0}}),
            socks);
}

void draw_fox_tail(DrawList& list, double raised) {
  const auto turned = list.save();
  list.translate({-0.23, -0.35});
  list.rotate(raised);
  const Path brush = Path()
                         .move_to({0.03, 0})
                         .cubic_to({-0.2, 0.17}, {-0.45, 0.15}, {-0.62, -0.07})
                         .cubic_to({-0.4, -0.13}, {-0.22, -0.15}, {0.03, 0});
  list.fill(brush, pigment(russet));
  list.fill(angular({{-0.62, -0.07},
                     {-0.4, -0.11},
                     {-0.44, -0.04},
                     {-0.35, 0},
                     {-0.42, 0.03},
                     {-0.37, 0.1},
                     {-0.52, 0.03}}),
            white_fur);
  draw_contour(list, brush, socks, 0.024);
  brush_stroke(list, {-0.05, 0.01}, {-0.22, 0.07}, {-0.42, 0.01}, 0.04, faded(socks, 0.45));
}

void draw_fox_head(DrawList& list, const Gait& gait) {
  for (const double x : {0.06, -0.08}) {
    paint_inked(list, angular({{x - 0.08, -0.07}, {x - 0.05, -0.35}, {x + 0.11, -0.1}}), russet,
                socks);
    list.fill(angular({{x - 0.062, -0.22}, {x - 0.05, -0.35}, {x + 0.03, -0.23}}), socks);
  }
  const Path skull = angular({{-0.22, 0.07},
                              {-0.15, -0.08},
                              {-0.04, -0.14},
                              {0.1, -0.12},
                              {0.18, -0.02},
                              {0.34, 0.04},
                              {0.27, 0.11},
                              {0.06, 0.16},
                              {-0.1, 0.15}});
  list.fill(skull, pigment(russet));
  list.fill(angular({{-0.22, 0.07},
                     {-0.03, 0.02},
                     {0.14, 0.06},
                     {0.33, 0.05},
                     {0.27, 0.11},
                     {0.06, 0.16},
                     {-0.1, 0.15}}),
            white_fur);
  draw_contour(list, skull, socks, 0.026);
  list.fill_circle({0.33, 0.04}, 0.035, ink);
  const double lid = eyes_shut(gait) ? 0.012 : 0.04;
  list.fill(Path().ellipse({0.08, -0.03}, {0.036, lid}, 0.4), ink);
}

void draw_wing(DrawList& list, double raised, double spread) {
  const auto turned = list.save();
  list.translate({0.06, -0.36});
  list.rotate(raised);
  list.scale(0.75 + 0.35 * spread, 0.7 + 0.7 * spread);
  paint_inked(list,
              angular({{0.05, 0},
                       {-0.1, -0.1},
                       {-0.36, -0.09},
                       {-0.6, 0},
                       {-0.46, 0.03},
                       {-0.5, 0.08},
                       {-0.35, 0.08},
                       {-0.36, 0.14},
                       {-0.1, 0.12}}),
              blue_plume, black_plume);
  list.fill(rounded({{0.01, -0.01}, {-0.12, -0.075}, {-0.3, -0.04}, {-0.13, 0.03}}), white_fur);
}

}  // namespace

void draw_haetae(DrawList& list, const Gait& gait) {
  draw_haetae_leg(list, gait, -0.2, pp::pi, deep_jade);
  draw_haetae_leg(list, gait, 0.27, 0, deep_jade);
  const auto body = list.save();
  const double bob = bob_of(gait);
  const double wag = 0.06 * pp::sin(3 * gait.seconds);
  paint_inked(list, flame_shape({-0.45, -0.46 + bob}, 0.32, 0.52, wag - 0.1), mane);
  draw_curl(list, {-0.46, -0.62 + bob}, 0.08, 1, rgb(0xA8561E), 0.025);
  draw_haetae_leg(list, gait, -0.33, 0, jade);
  draw_haetae_leg(list, gait, 0.13, pp::pi, jade);
  list.translate({0, bob});
  paint_inked(list,
              rounded({{-0.48, -0.42},
                       {-0.34, -0.64},
                       {0, -0.66},
                       {0.3, -0.62},
                       {0.36, -0.34},
                       {0.1, -0.22},
                       {-0.32, -0.23}}),
              jade);
  draw_fur(list, {{-0.05, -0.64}, {-0.18, -0.65}, {-0.32, -0.62}, {-0.1, -0.3}, {-0.26, -0.3}},
           faded(deep_jade, 0.9));
  Path scales;
  for (const Vec2 at : Points{{-0.33, -0.53},
                              {-0.2, -0.56},
                              {-0.37, -0.4},
                              {-0.24, -0.42},
                              {-0.11, -0.43},
                              {-0.16, -0.32}}) {
    scales.move_to(at - Vec2{0.055, 0}).quad_to(at + Vec2{0, 0.1}, at + Vec2{0.055, 0});
  }
  list.stroke(scales, rgb(0xC9F2DC), {.width = 0.024});
  list.translate(gait.striving ? Vec2{0.2, -0.54} : Vec2{0.2, -0.64});
  list.rotate(gait.striving ? 0.3 : 2 * bob);
  draw_haetae_head(list, gait);
}

void draw_fox(DrawList& list, const Gait& gait) {
  const auto body = list.save();
  list.scale(gait.striving ? 1.25 : 1, gait.striving ? 0.85 : 1);
  for (const auto& [x, offset] : {std::pair{-0.13, 0.7}, {0.19, 3.8}, {-0.21, 0.0}, {0.11, 3.1}}) {
    draw_fox_leg(list, gait, x, offset);
  }
  list.translate({0, bob_of(gait)});
  const double fanned = 1 - 0.6 * gait.pace;
  for (int tail = 2; tail >= 0; --tail) {
    draw_fox_tail(list, fanned * (0.2 + 0.5 * tail) + 0.1 * pp::sin(3.1 * gait.seconds + tail));
  }
  paint_inked(list,
              rounded({{-0.3, -0.33},
                       {-0.17, -0.46},
                       {0.08, -0.45},
                       {0.24, -0.5},
                       {0.27, -0.3},
                       {0.1, -0.2},
                       {-0.2, -0.21}}),
              russet, socks);
  draw_fur(list, {{0.05, -0.44}, {-0.06, -0.45}, {-0.17, -0.43}}, faded(socks, 0.6));
  list.fill(rounded({{0.13, -0.42}, {0.26, -0.44}, {0.25, -0.3}, {0.13, -0.22}}), white_fur);
  list.translate({0.21 + 0.04 * gait.pace, -0.56 + 0.06 * gait.pace});
  draw_fox_head(list, gait);
}

void draw_magpie(DrawList& list, const Gait& gait) {
  const auto body = list.save();
  const double beat = pp::sin((gait.pace > 0 ? 24 : 14) * gait.seconds);
  if (gait.airborne) {
    list.translate({0, 0.025 * beat});
    list.rotate(0.2 * gait.pace);
    draw_wing(list, 1.05 + 0.6 * beat, 0.8);
  } else {
    list.translate({0, -0.07 * gait.pace * std::abs(pp::sin(gait.stride))});
    for (const double x : {-0.03, 0.07}) {
      list.stroke(
          Path().move_to({x, -0.16}).line_to({x - 0.02, -0.015}).line_to({x + 0.08, -0.015}), ink,
          {.width = 0.03});
    }
  }
  const double flick = gait.airborne ? 0.1 : 0.05 * pp::sin(2.7 * gait.seconds) - 0.12;
  paint_inked(list,
              angular({{-0.12, -0.33},
                       {-0.66, -0.42 + flick},
                       {-0.74, -0.35 + flick},
                       {-0.64, -0.29 + flick},
                       {-0.14, -0.22}}),
              rgb(0x1F8A8C), black_plume);
  const Path plumage = rounded({{-0.23, -0.28},
                                {-0.06, -0.42},
                                {0.06, -0.52},
                                {0.16, -0.63},
                                {0.29, -0.56},
                                {0.28, -0.4},
                                {0.2, -0.2},
                                {0, -0.12}});
  list.stroke(plumage, faded(hanji, 0.55), {.width = 0.05, .join = pp::Join::bevel});
  list.fill(plumage, black_plume);
  draw_fur(list, {{0.12, -0.55}, {0.05, -0.47}}, faded(blue_plume, 0.8));
  list.fill(rounded({{-0.14, -0.24}, {0.04, -0.33}, {0.2, -0.29}, {0.14, -0.19}, {0, -0.145}}),
            white_fur);
  list.fill(angular({{0.27, -0.57}, {0.44, -0.5}, {0.27, -0.47}}), rgb(0x3C3A40));
  draw_eye(list, gait, {0.2, -0.53}, 0.045);
  draw_wing(list, gait.airborne ? 0.45 + 0.95 * beat : -0.25, gait.airborne ? 1 : 0);
}

void draw_figure(DrawList& list, Who who, const Gait& gait) {
  constexpr std::array painters{draw_haetae, draw_fox, draw_magpie};
  painters[static_cast<std::size_t>(who)](list, gait);
}

}  // namespace guardians
