#include "view/ground.hpp"

#include "view/rock.hpp"

namespace guardians {
namespace {

/// Calls `visit(x, y, tiles)` for each level run of cells with this flag that may show.
template <class Visit>
void for_each_stretch(const Sight& sight, Cell::Flag flag, Visit visit) {
  const Stage& stage = sight.stage;
  for (int y = 0; y < stage.height; ++y) {
    for (int x = 0; x < stage.width; ++x) {
      const int first = x;
      while (stage.cell(x, y).has(flag)) {
        ++x;
      }
      if (x > first && sight.shows({(first + x) / 2.0, y + 0.5}, 1 + (x - first) / 2.0)) {
        visit(first, y, x - first);
      }
    }
  }
}

/// Dark water, in rows of waves.
void draw_pit(DrawList& list, const Sight& sight, int x, int y, int tiles) {
  const bool surface = !sight.stage.cell(x, y - 1).has(Cell::pit);
  const double left = x - 0.1;
  const double width = tiles + 0.2;
  for (int row = surface ? 1 : 0; row < 4; ++row) {
    Path crest;
    for (int i = 0; i <= 8 * tiles; ++i) {
      const double at = left + width * i / (8 * tiles);
      const double phase = 4.2 * at + 1.3 * row + (row % 2 == 0 ? 1.2 : -1.5) * sight.seconds;
      crest.line_to({at, y + 0.1 + 0.22 * row + 0.13 * std::abs(pp::sin(phase))});
    }
    Path water = crest;
    water.line_to({left + width, y + 1.15}).line_to({left, y + 1.15});
    list.fill(water, mix(rgb(0x27507A), rgb(0x0B1226), row / 3.0));
    list.stroke(crest, rgb(0xCFE6F2, 0.95 - 0.2 * row), {.width = 0.035, .join = pp::Join::bevel});
  }
}

/// Planks lashed to a pole.
void draw_ledge(DrawList& list, double x, double y, int tiles) {
  brush_stroke(list, {x + 0.05, y + 0.2}, {x + tiles / 2.0, y + 0.34}, {x + tiles, y + 0.18}, 0.13,
               mix(timber, ink, 0.55));
  for (int plank = 0; plank < 2 * tiles; ++plank) {
    const double left = x + plank / 2.0;
    const double worn = scatter(static_cast<int>(2 * left), static_cast<int>(y));
    paint_inked(list,
                angular({{left, y},
                         {left + 0.5, y},
                         {left + 0.48, y + 0.16 + 0.04 * worn},
                         {left + 0.02, y + 0.2 - 0.04 * worn}}),
                mix(timber, rgb(0xD2A468), 0.45 + 0.45 * worn));
    if (plank % 2 == 0) {
      list.line({left + 0.2, y}, {left + 0.3, y + 0.31}, hanji, {.width = 0.04});
    }
  }
}

void draw_stone(DrawList& list, const Pass& pass, const Stone& stone) {
  const auto item = list.label("stone", {.may_hide = true});
  list.translate({stone.x, stone.y});
  const Path block = angular({{-0.5, -0.12},
                              {-0.48, -0.55},
                              {-0.5, -0.86},
                              {-0.38, -1},
                              {0.1, -1.01},
                              {0.37, -0.99},
                              {0.5, -0.84},
                              {0.48, -0.4},
                              {0.5, -0.1},
                              {0.4, 0},
                              {-0.39, 0}});
  list.fill(block, rock_paint(mix(rgb(0x86A0C4), pass.rock, stone.sunk ? 0.6 : 0)));
  list.fill(
      angular({{0.5, -0.84}, {0.5, -0.1}, {0.4, 0}, {-0.39, 0}, {-0.46, -0.14}, {0.33, -0.19}}),
      faded(ink, 0.22));
  draw_contour(list, block, ink, 0.06);
  draw_curl(list, {-0.04, -0.54}, 0.29, 2.2, faded(hanji, stone.sunk ? 0.4 : 1), 0.075);
  brush_stroke(list, {-0.42, -0.9}, {-0.2, -1}, {0.2, -0.94}, 0.1, pass.moss);
}

}  // namespace

void draw_pits(DrawList& list, const Sight& sight) {
  const auto item = list.label("pits", {.may_hide = true});
  for_each_stretch(sight, Cell::pit,
                   [&](int x, int y, int tiles) { draw_pit(list, sight, x, y, tiles); });
}

void draw_ledges(DrawList& list, const Sight& sight) {
  const auto item = list.label("ledges", {.may_hide = true});
  for_each_stretch(sight, Cell::ledge,
                   [&](int x, int y, int tiles) { draw_ledge(list, x, y, tiles); });
}

void draw_stones(DrawList& list, const Sight& sight) {
  for (const Stone& stone : sight.state.stones) {
    if (sight.shows({stone.x, stone.y})) {
      draw_stone(list, sight.pass, stone);
    }
  }
}

}  // namespace guardians
