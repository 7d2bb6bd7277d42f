#include "view/columns.hpp"

#include "sim/columns.hpp"

namespace guardians {
namespace {

constexpr Color breeze = rgb(0xF2FFFC);
constexpr Color breeze_shadow = rgb(0x3E9FB0);
constexpr Color ember = rgb(0xF2622A);

void draw_trace(DrawList& list, int height, Color color) {
  Path dashes;
  for (int dash = 1; dash < 2 * height; ++dash) {
    for (const double x : {-0.42, 0.42}) {
      dashes.move_to({x, -0.5 * dash - 0.1}).line_to({x, -0.5 * dash - 0.3});
    }
  }
  list.stroke(dashes, color, {.width = 0.04});
}

void draw_gusts(DrawList& list, int height, double seconds) {
  list.fill_rect({-0.5, -1.0 * height, 1, 1.0 * height},
                 Paint::linear({-0.5, 0}, {0.5, 0},
                               {{0, faded(breeze_shadow, 0.05)},
                                {0.15, faded(breeze_shadow, 0.36)},
                                {0.85, faded(breeze_shadow, 0.36)},
                                {1, faded(breeze_shadow, 0.05)}}));
  const int gusts = std::min(2 * height, 40);
  for (int gust = 0; gust < gusts; ++gust) {
    const double risen =
        height * cycle((gust + 0.6 * scatter(gust, 1)) / gusts + 4.5 * seconds / height);
    const Color color = faded(breeze, std::min({0.95, risen, 1.5 * (height - risen)}));
    const Vec2 head{0.56 * cycle(0.382 * gust) - 0.28, -risen};
    const double tail = std::min(1.2, risen);
    brush_stroke(list, head, head + Vec2{0.16 * pp::sin(2 * risen), tail / 2}, head + Vec2{0, tail},
                 0.07, color);
    if (gust % 2 == 0) {
      draw_curl(list, head + Vec2{0.15, 0}, 0.15, pp::pi, color, 0.045);
    }
  }
}

void draw_blaze(DrawList& list, int height, double seconds) {
  const double tall = height;
  {
    const auto stretched = list.save();
    list.scale(1, tall / 2 + 0.3);
    draw_glow(list, {0, -tall / (tall + 0.6)}, 1.5, faded(ember, 0.55));
  }
  struct Coat {
    Color color;
    double width;
    double height;
  };
  const int tongues = std::min(5 * height / 2, 50);
  for (const auto& [color, width, rise] :
       {Coat{rgb(0xB92A22), 0.95, 1.1}, Coat{ember, 0.68, 0.95}, Coat{rgb(0xFFD66B), 0.34, 0.62}}) {
    for (int tongue = 0; tongue < tongues; ++tongue) {
      const double up = (tall - 0.95) * tongue / std::max(1, tongues - 1);
      const double flicker = pp::sin(9 * seconds - 2.3 * tongue);
      const Vec2 foot{(tongue % 2 == 0 ? -0.11 : 0.11) + 0.04 * flicker, -up - 0.05};
      list.fill(flame_shape(foot, 0.85 * width, rise * (1 + 0.1 * flicker), 2.2 * foot.x), color);
    }
  }
}

void draw_smoke(DrawList& list, double seconds) {
  for (int puff = 0; puff < 4; ++puff) {
    const double age = cycle(0.4 * seconds + puff / 4.0);
    const Vec2 at{(puff % 2 == 0 ? -1 : 1) * (0.55 - 0.3 * age), -0.3 - 1.6 * age};
    draw_curl(list, at, 0.1 + 0.14 * age, 3 * age + puff, rgb(0x3E3A42, 0.75 * (1 - age)), 0.06);
  }
}

/// A stone mouth in the floor, with bars over a glow of its element's colour.
void draw_vent(DrawList& list, Color within) {
  paint_inked(list, angular({{-0.56, 0.1}, {-0.46, -0.14}, {0.46, -0.14}, {0.56, 0.1}}), granite);
  list.fill_rect({-0.38, -0.1, 0.76, 0.14}, within);
  for (int bar = -2; bar <= 2; ++bar) {
    list.fill_rect({0.15 * bar - 0.02, -0.12, 0.04, 0.18}, ink);
  }
}

}  // namespace

void draw_columns(DrawList& list, const Sight& sight) {
  for (const Column& column : sight.stage.columns) {
    const Vec2 foot = foot_of(column.base);
    if (overlap(sight.area, {foot.x - 2, foot.y - column.height - 1, 4, column.height + 2.0})
            .empty()) {
      continue;
    }
    const bool stilled = is_stilled(sight.state, column);
    const bool wind = column.kind == Kind::wind;
    const auto item = list.label(std::string(name_of(column.kind)) + (stilled ? ".stilled" : ""),
                                 {.may_hide = true});
    list.translate(foot);
    if (stilled) {
      draw_trace(list, column.height, faded(wind ? breeze_shadow : ember, 0.75));
    } else {
      (wind ? draw_gusts : draw_blaze)(list, column.height, sight.seconds + foot.x);
    }
    if (stilled && !wind) {
      draw_smoke(list, sight.seconds);
    }
    draw_vent(list, wind ? rgb(0x6FD6E0) : ember);
  }
}

}  // namespace guardians
