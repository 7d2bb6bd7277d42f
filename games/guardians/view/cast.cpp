#include "view/cast.hpp"

#include "sim/bodies.hpp"
#include "view/figures.hpp"

namespace guardians {
namespace {

/// A little larger than their boxes, so that they read well.
constexpr double figure_scale = 1.25;

Gait gait_of(const Sight& sight, Who who) {
  const State& state = sight.state;
  const Beast& beast = state.beast(who);
  const bool playing = state.state == Mode::play;
  const bool heaving = who == Who::haetae && (state.lean_ticks > 0 || state.pulling != 0);
  return {.seconds = sight.seconds + 1.1 * static_cast<int>(who),
          .stride = beast.x * beast.facing * (who == Who::haetae ? 5.0 : 3.6),
          .pace = playing ? pp::clamp01(std::abs(beast.vx) / 3) : 0,
          .airborne = !beast.grounded,
          .striving = playing && (heaving || (who == Who::fox && state.dash_ticks > 0)),
          .dozing = playing && who != state.controlled};
}

void draw_dash_trail(DrawList& list) {
  for (int streak = 0; streak < 3; ++streak) {
    const double y = -0.15 - 0.2 * streak;
    brush_stroke(list, {-0.3, y}, {-1, y - 0.05}, {-2.1 + 0.3 * streak, y}, 0.13,
                 rgb(0xFFD9A0, 0.7));
  }
}

void draw_dizziness(DrawList& list, double height, double seconds) {
  for (int star = 0; star < 3; ++star) {
    const Vec2 round = pp::direction(14 * seconds + star * pp::tau / 3);
    list.fill_circle({0.3 * round.x, -height + 0.08 * round.y}, 0.06, gold);
  }
}

void draw_beast(DrawList& list, const Sight& sight, Who who) {
  const Beast& beast = sight.state.beast(who);
  const Gait gait = gait_of(sight, who);
  const bool led = who == sight.state.controlled;
  const double height = size_of(who) + 0.6;
  const auto item = list.label(name_of(who), {.may_hide = !led});
  list.translate({beast.x, beast.y});
  if (sight.state.state == Mode::cleared) {
    list.translate({0, -0.3 * std::abs(pp::sin(6 * gait.seconds))});
  } else if (led) {
    draw_glow(list, {0, -0.45}, 1.7, faded(hanji, 0.4));
    const double y = -height - 0.12 + 0.05 * pp::sin(5 * sight.seconds);
    paint_inked(list, angular({{0, y}, {-0.17, y - 0.27}, {0, y - 0.2}, {0.17, y - 0.27}}), gold);
  }
  if (beast.pushed_ticks > 0) {
    draw_dizziness(list, height, sight.seconds);
  }
  list.scale(beast.facing < 0 ? -figure_scale : figure_scale, figure_scale);
  if (who == Who::fox && gait.striving) {
    draw_dash_trail(list);
  }
  if (who != Who::magpie && gait.airborne) {
    list.rotate(std::clamp(0.025 * beast.vy, -0.25, 0.25));
  }
  draw_figure(list, who, gait);
}

void draw_wisp(DrawList& list, double seconds, bool fleeing) {
  list.translate({0, -0.04 + 0.04 * pp::sin(7 * seconds)});
  const double lean = -0.16 + 0.09 * pp::sin(11 * seconds);
  draw_glow(list, {0, -0.3}, 1, rgb(0x4FD8FF, 0.6));
  list.fill(flame_shape({-0.36, -0.3}, 0.14, 0.28, lean), rgb(0x2E9BEA));
  paint_inked(list, flame_shape({}, 0.62, 0.9, lean), rgb(0x2E9BEA), rgb(0x173A78));
  list.fill(flame_shape({0.02, -0.04}, 0.44, 0.6, 0.6 * lean), rgb(0xC8F6FF));
  for (const double x : {-0.03, 0.13}) {
    list.fill(Path().ellipse({x, -0.27}, {0.035, fleeing ? 0.02 : 0.06}), ink);
  }
  brush_stroke(list, {-0.04, -0.15}, {0.06, fleeing ? -0.21 : -0.07}, {0.16, -0.16}, 0.04, ink);
}

/// A robe of smoke under a broad hat.
void draw_shade(DrawList& list, double height, double seconds, bool fleeing) {
  constexpr Color gloom = rgb(0x1A142B);
  const double sway = 0.06 * pp::sin(2 * seconds);
  const double neck = -0.72 * height;
  draw_glow(list, {0, -height / 2}, 0.62 * height, rgb(0x5B3A9A, 0.5));
  Path robe;
  robe.move_to({-0.5, -0.05})
      .cubic_to({-0.3, 0.4 * neck}, {-0.55 + sway, neck}, {-0.2 + sway, -0.9 * height})
      .line_to({0.26 + sway, -0.9 * height})
      .cubic_to({0.5 + sway, neck}, {0.3, 0.4 * neck}, {0.43, 0});
  for (int rag = 1; rag < 7; ++rag) {
    robe.line_to({0.43 - 0.135 * rag, rag % 2 == 0 ? 0 : -0.2 + 0.08 * pp::sin(5 * seconds + rag)});
  }
  paint_inked(list, robe.close(), gloom, rgb(0x7A66B0));
  for (const double x : {-0.2, 0.02}) {
    brush_stroke(list, {x + sway, 0.9 * neck}, {x + 0.1, 0.5 * neck}, {x - 0.08, -0.3}, 0.06,
                 rgb(0x46386E));
  }
  brush_stroke(list, {0.15, 0.88 * neck}, {0.6, 0.8 * neck}, {0.52 + sway, 0.45 * neck}, 0.24,
               gloom);
  list.translate({sway, -0.89 * height});
  paint_inked(list, angular({{-0.17, 0}, {-0.13, -0.3}, {0.19, -0.3}, {0.23, 0}}), gloom,
              rgb(0x7A66B0));
  paint_inked(list, Path().ellipse({0.03, 0}, {0.55, 0.06}), gloom, rgb(0x7A66B0));
  for (const double x : {-0.02, 0.2}) {
    list.fill(Path().ellipse({x, 0.25}, {0.065, fleeing ? 0.025 : 0.085}), rgb(0xFFE98A));
  }
}

void draw_sweat(DrawList& list, double height, double seconds) {
  for (int drop = 0; drop < 3; ++drop) {
    const double flown = cycle(2.5 * seconds + drop / 3.0);
    const Vec2 at{-0.3 - 0.6 * flown, -height - 0.9 * flown * (1 - flown) + 0.1 * drop};
    paint_inked(list, flame_shape(at, 0.14, 0.22, 0.04), rgb(0xDFF6FF));
  }
}

}  // namespace

void draw_beasts(DrawList& list, const Sight& sight) {
  for (const Who who : everyone) {
    if (who != sight.state.controlled) {
      draw_beast(list, sight, who);
    }
  }
  draw_beast(list, sight, sight.state.controlled);
}

void draw_night_things(DrawList& list, const Sight& sight) {
  const int count =
      std::min(sight.state.prowlers.size(), static_cast<int>(sight.stage.beats.size()));
  for (int i = 0; i < count; ++i) {
    const Beat& beat = sight.stage.beats[i];
    const Prowler& prowler = sight.state.prowlers[i];
    const Box box = box_of(beat, prowler);
    const Vec2 foot{(box.left + box.right) / 2, box.bottom};
    if (!sight.shows(foot, 4)) {
      continue;
    }
    const bool fleeing = prowler.flee_ticks > 0;
    const auto item = list.label(std::string(name_of(beat.kind)) + (fleeing ? ".fleeing" : ""),
                                 {.may_hide = true});
    list.translate(foot);
    list.scale(prowler.facing < 0 ? -1 : 1, 1);
    if (fleeing) {
      draw_sweat(list, 0.7 * beat.height + 0.2, sight.seconds);
      // It grows solid again as its fright wears off.
      const double calm = pp::progress(prowler.flee_ticks, ticks_in(0.5), 0);
      list.fade(pp::lerp(0.55, 1, calm));
      list.transform({{1, 0}, {-0.25 * (1 - calm), pp::lerp(0.7, 1, calm)}, {}});
    }
    if (beat.kind == Kind::wisp) {
      draw_wisp(list, sight.seconds + i, fleeing);
    } else {
      draw_shade(list, beat.height, sight.seconds + i, fleeing);
    }
  }
}

}  // namespace guardians
