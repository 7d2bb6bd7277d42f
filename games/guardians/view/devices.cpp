#include "view/devices.hpp"

#include "playproof/touch.hpp"

#include "sim/devices.hpp"
#include "view/treasures.hpp"
#include "view/wiring.hpp"

// Each device is drawn with the middle of its tile's floor at the origin.
namespace guardians {
namespace {

constexpr Color bronze = rgb(0x9C7B3E);
constexpr Color roof_tile = rgb(0x2B3344);
constexpr Color dancheong_green = rgb(0x2F8F72);

/// What a device with no floor stands on.
void draw_cloud(DrawList& list) {
  paint_inked(list,
              rounded({{-0.6, 0.16},
                       {-0.36, 0},
                       {0, -0.02},
                       {0.38, 0},
                       {0.62, 0.14},
                       {0.3, 0.22},
                       {0.05, 0.32},
                       {-0.25, 0.22}}),
              faded(hanji, 0.85), faded(ink, 0.5));
  draw_curl(list, {0, 0.14}, 0.11, 0, faded(ink, 0.5), 0.03);
}

/// A tiled roof with lifted eaves, whose underside is at `y`.
void draw_roof(DrawList& list, double y, double half_width, double rise) {
  const double w = half_width;
  paint_inked(
      list,
      Path()
          .move_to({-w, y - 0.55 * rise})
          .quad_to({-0.6 * w, y - 0.45 * rise}, {-0.5 * w, y - rise})
          .quad_to({0, y - 0.8 * rise}, {0.5 * w, y - rise})
          .quad_to({0.6 * w, y - 0.45 * rise}, {w, y - 0.55 * rise})
          .cubic_to({0.7 * w, y + 0.2 * rise}, {-0.7 * w, y + 0.2 * rise}, {-w, y - 0.55 * rise}),
      roof_tile);
  Path ribs;
  for (int rib = -3; rib <= 3; ++rib) {
    ribs.move_to({0.13 * w * rib, y - 0.76 * rise}).line_to({0.2 * w * rib, y - 0.16 * rise});
  }
  list.stroke(ribs, rgb(0x7C88A0), {.width = 0.028});
}

void draw_bell(DrawList& list, bool rung, double seconds) {
  if (rung) {
    draw_glow(list, {0, -0.55}, 1.2, faded(gold, 0.75));
    const double age = cycle(0.6 * seconds);
    list.stroke_circle({0, -0.55}, 0.4 + 0.6 * age, faded(hanji, 0.8 * (1 - age)), 0.04);
  }
  for (const double x : {-0.46, 0.38}) {
    paint_inked(list, Path().rect({x, -1.02, 0.08, 1.02}), cinnabar);
  }
  draw_roof(list, -0.98, 0.68, 0.3);
  list.translate({0, -0.95});
  list.rotate(rung ? 0.2 * pp::sin(4 * seconds) : 0);
  list.line({}, {0, 0.14}, ink, {.width = 0.06});
  paint_inked(list,
              Path()
                  .move_to({-0.29, 0.72})
                  .cubic_to({-0.2, 0.5}, {-0.3, 0.12}, {0, 0.12})
                  .cubic_to({0.3, 0.12}, {0.2, 0.5}, {0.29, 0.72})
                  .close(),
              rung ? gold : bronze);
  list.line({-0.25, 0.62}, {0.25, 0.62}, faded(ink, 0.6), {.width = 0.035});
  list.line({-0.19, 0.28}, {0.19, 0.28}, faded(ink, 0.6), {.width = 0.03});
  list.stroke_circle({0, 0.45}, 0.06, faded(ink, 0.6), 0.03);
  brush_stroke(list, {-0.1, 0.2}, {-0.17, 0.35}, {-0.17, 0.58}, 0.05, faded(hanji, 0.6));
}

void draw_brazier(DrawList& list, bool lit, double seconds) {
  if (lit) {
    draw_glow(list, {0, -0.8}, 1.6, rgb(0xFFB050, 0.8));
    const double lean = 0.09 * pp::sin(8 * seconds);
    list.fill(flame_shape({0, -0.48}, 0.6, 0.8 + lean, lean), rgb(0xF2722A));
    list.fill(flame_shape({0, -0.5}, 0.34, 0.5, -lean), rgb(0xFFE98A));
  } else {
    for (const double x : {-0.17, 0.17, 0.0}) {
      paint_inked(list, Path().circle({x, -0.58 + 0.2 * std::abs(x)}, 0.11), rgb(0x4A4248));
    }
  }
  for (const double side : {-1.0, 1.0}) {
    brush_stroke(list, {0.15 * side, -0.3}, {0.36 * side, -0.2}, {0.28 * side, 0.04}, 0.13, ink);
    list.stroke_circle({0.41 * side, -0.46}, 0.07, ink, 0.04);
  }
  paint_inked(
      list,
      Path().move_to({-0.38, -0.55}).cubic_to({-0.38, -0.08}, {0.38, -0.08}, {0.38, -0.55}).close(),
      bronze);
  // The fox's mask says whose it is to light.
  list.fill(angular({{-0.13, -0.51},
                     {-0.05, -0.44},
                     {0.05, -0.44},
                     {0.13, -0.51},
                     {0.13, -0.37},
                     {0, -0.25},
                     {-0.13, -0.37}}),
            rgb(0xFF9440));
}

/// A padlock on a pedestal, with a socket for the orb.
void draw_lock(DrawList& list, bool opened) {
  if (opened) {
    draw_glow(list, {0, -0.5}, 1.3, rgb(0xFF8FB0, 0.75));
  }
  paint_inked(list, angular({{-0.36, 0}, {-0.24, -0.2}, {0.24, -0.2}, {0.36, 0}}), granite);
  const Path shackle = Path().arc({opened ? 0.36 : 0, opened ? -0.86 : -0.76}, 0.21, 2.7, 6.7);
  list.stroke(shackle, ink, {.width = 0.14});
  list.stroke(shackle, granite, {.width = 0.07});
  paint_inked(list,
              angular({{-0.42, -0.62},
                       {-0.3, -0.74},
                       {0.3, -0.74},
                       {0.42, -0.62},
                       {0.42, -0.3},
                       {0.3, -0.18},
                       {-0.3, -0.18},
                       {-0.42, -0.3}}),
              opened ? gold : bronze);
  if (opened) {
    draw_pearl(list, {0, -0.46}, 0.19);
  } else {
    list.fill_circle({0, -0.46}, 0.19, ink);
    list.stroke_circle({0, -0.46}, 0.19, rgb(0xFF8FB0), 0.05);
  }
}

void draw_plate(DrawList& list, bool pressed, Color color) {
  const double top = pressed ? -0.1 : -0.24;
  if (pressed) {
    draw_glow(list, {0, -0.1}, 1, faded(color, 0.8));
  }
  paint_inked(
      list,
      angular(
          {{-0.4, 0}, {-0.4, top + 0.06}, {-0.32, top}, {0.32, top}, {0.4, top + 0.06}, {0.4, 0}}),
      pressed ? mix(color, hanji, 0.4) : color);
  list.line({-0.28, top + 0.06}, {0.28, top + 0.06}, faded(hanji, 0.8), {.width = 0.035});
  paint_inked(list, angular({{-0.53, 0.08}, {-0.48, -0.07}, {0.48, -0.07}, {0.53, 0.08}}), granite);
}

void draw_scale_pan(DrawList& list, bool balanced) {
  list.stroke(Path().move_to({-0.44, -0.14}).line_to({0, -1.25}).line_to({0.44, -0.14}),
              faded(ink, 0.75), {.width = 0.03});
  paint_inked(
      list, Path().move_to({-0.52, -0.16}).cubic_to({-0.4, 0.1}, {0.4, 0.1}, {0.52, -0.16}).close(),
      balanced ? gold : bronze);
}

/// A lattice door, which leaves only its posts when it is open.
void draw_gate(DrawList& list, bool open, Color color) {
  if (open) {
    list.fade(0.45);
  } else {
    list.fill_rect({-0.46, -1, 0.92, 1}, mix(hanji, color, 0.3));
    Path lattice;
    for (const double at : {0.25, 0.5, 0.75}) {
      lattice.move_to({0.8 * at - 0.4, -1}).line_to({0.8 * at - 0.4, 0});
      lattice.move_to({-0.4, -at}).line_to({0.4, -at});
    }
    list.stroke(lattice, mix(timber, ink, 0.2), {.width = 0.05});
    list.fill_rect({-0.46, -1.04, 0.92, 0.09}, mix(timber, ink, 0.5));
    list.fill_rect({-0.46, -0.05, 0.92, 0.09}, mix(timber, ink, 0.5));
  }
  for (const double x : {-0.5, 0.36}) {
    list.fill_rect({x, -1, 0.14, 1}, ink);
    list.fill_rect({x + 0.03, -1, 0.08, 1}, color);
  }
}

void draw_exit(DrawList& list, bool open, double seconds) {
  const Rect doorway{-0.45, -1.25, 0.9, 1.25};
  if (open) {
    draw_glow(list, {0, -0.6}, 1.9 + 0.15 * pp::sin(2 * seconds), rgb(0xFFE9A8, 0.9));
    list.fill_rect(doorway, Paint::linear({0, -1.25}, {}, {{0, gold}, {1, rgb(0xFFFBE8)}}));
    draw_curl(list, {0, -0.62}, 0.28, -1.5 * seconds, rgb(0xFFFFFF, 0.9), 0.05);
  } else {
    list.fill_rect(doorway, mix(timber, ink, 0.35));
    list.line({0, -1.25}, {}, ink, {.width = 0.04});
    for (const double x : {-0.14, 0.14}) {
      list.stroke_circle({x, -0.55}, 0.075, gold, 0.035);
    }
  }
  for (const double x : {-0.56, 0.4}) {
    paint_inked(list, Path().rect({x, -1.3, 0.16, 1.3}), cinnabar);
    paint_inked(list, Path().rect({x - 0.04, -0.14, 0.24, 0.14}), granite);
  }
  paint_inked(list, Path().rect({-0.68, -1.38, 1.36, 0.2}), dancheong_green);
  for (const double x : {-0.45, -0.15, 0.15, 0.45}) {
    list.fill_circle({x, -1.26}, 0.04, gold);
  }
  draw_roof(list, -1.36, 1.08, 0.52);
}

void stand_on(DrawList& list, const Sight& sight, Tile tile, bool needs_floor) {
  list.translate(foot_of(tile));
  if (needs_floor &&
      !sight.stage.cell(tile.x, tile.y + 1).has(Cell::rock | Cell::ledge | Cell::gate)) {
    draw_cloud(list);
  }
}

void draw_device(DrawList& list, const Sight& sight, std::size_t index, Tile tile) {
  const Kind kind = sight.stage.things[index].kind;
  const bool on = sight.is_on(index);
  stand_on(list, sight, tile, kind != Kind::gate);
  if (kind == Kind::bell) {
    draw_bell(list, on, sight.seconds);
  } else if (kind == Kind::brazier) {
    draw_brazier(list, on, sight.seconds + tile.x);
  } else if (kind == Kind::lock) {
    draw_lock(list, on);
  } else if (kind == Kind::plate) {
    draw_plate(list, on, wire_color_from(sight.stage, index));
  } else if (kind == Kind::scale) {
    draw_scale_pan(list, on);
  } else {
    draw_gate(list, (sight.state.open & thing_bit(index)) != 0, gate_color(sight.stage, index));
  }
}

}  // namespace

void draw_devices(DrawList& list, const Sight& sight) {
  const Stage& stage = sight.stage;
  const ThingSet devices =
      stage.latches() | stage.all(Kind::plate) | stage.all(Kind::scale) | stage.all(Kind::gate);
  for (std::size_t i = 0; i < stage.things.size(); ++i) {
    const Thing& thing = stage.things[i];
    const auto item =
        list.label(std::string(name_of(thing.kind)) + "." + thing.letter, {.may_hide = true});
    for (const Tile tile : thing.tiles) {
      if ((devices & thing_bit(i)) != 0 && sight.shows(foot_of(tile))) {
        const auto placed = list.save();
        draw_device(list, sight, i, tile);
      }
    }
  }
  if (sight.shows(foot_of(stage.exit), 3)) {
    const auto item = list.label("exit", {.may_hide = true});
    stand_on(list, sight, stage.exit, true);
    draw_exit(list, exit_is_open(stage, sight.state), sight.seconds);
  }
}

void draw_scale_signs(DrawList& list, const Sight& sight) {
  for (std::size_t i = 0; i < sight.stage.things.size(); ++i) {
    const Thing& scale = sight.stage.things[i];
    if (scale.kind != Kind::scale || scale.tiles.empty()) {
      continue;
    }
    const int load = weight_on(sight.stage, sight.state, i);
    const auto item = list.label(std::string("sign.") + scale.letter, {.may_hide = true});
    list.translate(lerp(foot_of(scale.tiles.front()), foot_of(scale.tiles.back()), 0.5));
    list.line({-0.8, -1.28}, {0.8, -1.28}, ink, {.width = 0.08, .cap = pp::Cap::round});
    list.translate({0, -1.32});
    list.scale(list.view().touch
                   ? std::max(1.0, pp::least_phone_text / (0.46 * sight.pixels_per_tile))
                   : 1);
    list.translate({0, -0.3});
    list.rotate(0.06 * std::clamp(load - scale.weight, -2, 2));
    paint_inked(list, Path().rect(Rect::around({}, {1.45, 0.6}), 0.1),
                sight.is_on(i) ? gold : hanji);
    list.text(std::to_string(load) + " / " + std::to_string(scale.weight), {},
              {.size = 0.46,
               .color = load > scale.weight ? cinnabar : ink,
               .font = pp::Font::bold,
               .align = pp::Align::centre,
               .max_width = 1.4});
  }
}

}  // namespace guardians
