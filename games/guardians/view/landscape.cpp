#include "view/landscape.hpp"

#include "view/scenery.hpp"
#include "view/washes.hpp"

namespace guardians {
namespace {

/// One layer of the distance. Lengths are shares of the landscape's height.
struct Band {
  double parallax = 0;
  double top = 0;
  double height = 0;
  double repeat = 0;
  /// Each second.
  double drift = 0;
};

constexpr Band far_range{.parallax = 0.06, .top = -0.62, .height = 0.56, .repeat = 1.9};
constexpr Band middle_range{.parallax = 0.15, .top = -0.5, .height = 0.56, .repeat = 2.1};
constexpr Band near_range{.parallax = 0.32, .top = -0.29, .height = 0.44, .repeat = 1.7};
constexpr Band high_cloud{0.03, -0.56, 0.13, 2.3, 0.006};
constexpr Band valley_mist{0.22, -0.25, 0.2, 2.6, 0.012};
constexpr Band ground_mist{0.45, -0.08, 0.17, 2, 0.02};

double landscape_height(const DrawList& list) {
  const Vec2 window = list.view().window.size();
  return std::min(window.y, 1.15 * window.x);
}

void draw_band(DrawList& list, const Outlook& outlook, const Band& band, const pp::Texture& wash,
               Color tint) {
  const double unit = landscape_height(list);
  const Rect strip{0, outlook.horizon + band.top * unit, list.view().window.size().x,
                   band.height * unit};
  const double shift = band.parallax * outlook.scrolled + band.drift * unit * outlook.seconds;
  const double width = band.repeat * unit;
  Paint paint = Paint::pattern(
      wash, {-width * cycle(shift / width + (3 + 1.7 * outlook.place) * band.parallax), strip.y,
             width, strip.height});
  paint.color = tint;
  list.fill_rect(strip, paint);
}

void draw_sky(DrawList& list, const Pass& pass, const Outlook& outlook) {
  const Vec2 window = list.view().window.size();
  const double unit = landscape_height(list);
  list.fill_rect(
      Rect::between({}, window),
      Paint::linear({0, outlook.horizon - unit}, {0, outlook.horizon},
                    {{0, mix(pass.zenith, pass.sky, 0.45)}, {0.38, pass.sky}, {0.85, pass.mist}}));
  for (int star = 0; star < 46; ++star) {
    const Vec2 at{scatter(star, 1) * window.x, scatter(star, 2) * (outlook.horizon - 0.5 * unit)};
    const double twinkle = 0.5 + 0.3 * pp::sin(outlook.seconds * 1.3 + star);
    list.fill_circle(at, unit * (0.0012 + 0.002 * scatter(star, 3)), faded(pass.moon, twinkle));
  }
}

void draw_moon(DrawList& list, const Pass& pass, const Outlook& outlook) {
  const Vec2 window = list.view().window.size();
  const double radius = 0.095 * pass.moon_size * landscape_height(list);
  const Vec2 centre{outlook.moon.x * window.x - 0.015 * outlook.scrolled,
                    outlook.horizon - (0.88 - outlook.moon.y) * landscape_height(list)};
  const auto item = list.label("moon", {.may_hide = true});
  draw_glow(list, centre, 3.2 * radius, faded(pass.moon, 0.35));
  list.sprite(moon_wash(), Rect::around(centre, {2 * radius, 2 * radius}),
              {.sampling = pp::Sampling::smooth, .tint = shaded(pass.moon, 0.96)});
}

}  // namespace

void draw_landscape(DrawList& list, const Pass& pass, const Outlook& outlook) {
  const auto hazed = [&](double haze) { return mix(pass.mountain, pass.mist, haze); };
  const auto shaped = [&](Band band) {
    return Band{band.parallax, band.top * pass.steepness, band.height * pass.steepness,
                band.repeat * pass.breadth};
  };
  draw_sky(list, pass, outlook);
  draw_moon(list, pass, outlook);
  {
    const auto item = list.label("mountains.far", {.may_hide = true});
    const auto depth =
        list.blurred(outlook.blurs ? std::max(0.6, landscape_height(list) / 400) : 0);
    draw_band(list, outlook, high_cloud, mist_wash(), faded(pass.mist, 0.5));
    draw_band(list, outlook, shaped(far_range), far_range_wash(), hazed(0.62));
  }
  {
    const auto item = list.label("mountains.near", {.may_hide = true});
    draw_band(list, outlook, shaped(middle_range), near_range_wash(), hazed(0.55));
    draw_band(list, outlook, valley_mist, mist_wash(), faded(pass.mist, 0.75));
    draw_band(list, outlook, shaped(near_range), far_range_wash(), hazed(0.45));
  }
  draw_scenery(list, pass, outlook, landscape_height(list));
  draw_band(list, outlook, ground_mist, mist_wash(), faded(pass.mist, 0.7));
}

void draw_paper(DrawList& list) {
  const double side = std::max(256.0, 0.7 * list.view().window.short_side());
  Paint fibres = Paint::pattern(paper_wash(), {0, 0, side, side});
  fibres.color = rgb(0x8A8272, 0.12);
  list.fill_rect(Rect::between({}, list.view().window.size()), fibres);
}

}  // namespace guardians
