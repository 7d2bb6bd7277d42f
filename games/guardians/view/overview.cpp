#include "view/overview.hpp"

#include "sim/columns.hpp"
#include "sim/devices.hpp"
#include "view/figures.hpp"
#include "view/sight.hpp"
#include "view/treasures.hpp"

namespace guardians {
namespace {

constexpr Color water = rgb(0x3F78B5);

void draw_runs(DrawList& list, const Stage& stage, Cell::Flag flag, double depth, Color color) {
  for (int y = 0; y < stage.height; ++y) {
    for (int x = 0; x < stage.width; ++x) {
      const int first = x;
      while (x < stage.width && stage.cell(x, y).has(flag)) {
        ++x;
      }
      if (x > first) {
        list.fill_rect({1.0 * first, 1.0 * y, 1.0 * (x - first), depth}, color);
      }
    }
  }
}

/// What is done is gold.
void draw_sign_of(DrawList& list, Kind kind, Vec2 foot, bool is_on) {
  const Color color = is_on ? gold : cinnabar;
  if (kind == Kind::gate) {
    list.fill_rect({foot.x - 0.25, foot.y - 1, 0.5, 1}, faded(cinnabar, is_on ? 0.2 : 1));
  } else if (kind == Kind::plate || kind == Kind::scale) {
    list.fill_rect({foot.x - 0.5, foot.y - 0.35, 1, 0.35}, color);
  } else if (kind == Kind::bell) {
    list.fill(angular({foot + Vec2{-0.5, -0.1}, foot + Vec2{-0.25, -1}, foot + Vec2{0.25, -1},
                       foot + Vec2{0.5, -0.1}}),
              color);
  } else if (kind == Kind::brazier) {
    list.fill(flame_shape(foot, 0.9, 1.2, 0), color);
  } else if (kind == Kind::lock) {
    list.stroke_circle(foot - Vec2{0, 0.5}, 0.36, color, 0.26);
  }
}

void draw_things(DrawList& list, const Stage& stage, const State& state) {
  for (const Column& column : stage.columns) {
    const Vec2 foot = foot_of(column.base);
    const double height = is_stilled(state, column) ? 0.3 : column.height;
    list.fill_rect({foot.x - 0.3, foot.y - height, 0.6, height},
                   column.kind == Kind::fire ? rgb(0xF07A28, 0.8) : rgb(0xFFFFFF, 0.6));
  }
  for (std::size_t i = 0; i < stage.things.size(); ++i) {
    for (const Tile tile : stage.things[i].tiles) {
      draw_sign_of(list, stage.things[i].kind, foot_of(tile), (state.active & thing_bit(i)) != 0);
    }
  }
  for (const Stone& stone : state.stones) {
    list.fill_rect({stone.x - 0.45, stone.y - 0.9, 0.9, 0.9}, rgb(0x5F7CA8));
  }
  for (std::size_t i = 0; i < stage.beads.size(); ++i) {
    if ((state.beads >> i & 1U) == 0) {
      draw_moon_bead(list, foot_of(stage.beads[i]) - Vec2{0, 0.5}, 0.25);
    }
  }
  if (state.orb.state == OrbState::loose) {
    draw_pearl(list, {state.orb.x, state.orb.y - 0.4}, 0.4);
  }
  const Vec2 door = foot_of(stage.exit);
  list.fill_rect({door.x - 0.5, door.y - 1.2, 1, 1.2}, exit_is_open(stage, state) ? gold : timber);
  list.fill(angular({door + Vec2{-1, -1.1}, door + Vec2{-0.5, -1.7}, door + Vec2{0.5, -1.7},
                     door + Vec2{1, -1.1}}),
            rgb(0x1F6E62));
}

}  // namespace

void draw_overview(DrawList& list, const Stage& stage, const State& state, const Framing& framing) {
  const Rect& box = framing.overview;
  if (box.empty()) {
    return;
  }
  list.keep_clear("the map", box);
  const auto item = list.label("overview");
  const double tile = box.width / stage.width;
  const Rect all{0, 0, 1.0 * stage.width, 1.0 * stage.height};
  list.translate({box.x, box.y});
  list.scale(tile);
  const Pass& pass = pass_of(stage);
  list.fill_rect(all, mix(hanji, pass.mist, 0.62));
  draw_runs(list, stage, Cell::rock, 1, mix(pass.rock, ink, 0.3));
  draw_runs(list, stage, Cell::ledge, 0.3, timber);
  draw_runs(list, stage, Cell::pit, 1, water);
  draw_things(list, stage, state);
  for (const Who who : everyone) {
    const auto placed = list.save();
    list.translate({state.beast(who).x, state.beast(who).y});
    list.scale(std::max(1.2, 13 / tile));
    draw_figure(list, who, {});
  }
  const Vec2 seen = Vec2{framing.view.width, framing.view.height} / framing.pixels_per_tile;
  list.stroke(Path().rect(overlap(Rect::around(framing.centre, seen), all)), gold,
              {.width = 1.5 / tile});
}

}  // namespace guardians
