#include "view/treasures.hpp"

namespace guardians {
namespace {

void draw_orb(DrawList& list, const Sight& sight) {
  const State& state = sight.state;
  const auto item = list.label("orb", {.may_hide = true});
  const bool carried = state.orb.state == OrbState::carried;
  list.translate(carried ? Vec2{state.magpie.x + 0.66 * state.magpie.facing, state.magpie.y - 0.42}
                         : Vec2{state.orb.x, state.orb.y - orb_size / 2});
  list.scale(carried ? 0.8 : 1);
  draw_glow(list, {}, 1.1, rgb(0xFF8FB0, 0.7));
  for (const double x : {-0.15, 0.15, 0.0}) {
    const double lean = x + 0.06 * pp::sin(6 * sight.seconds + 9 * x);
    paint_inked(list, flame_shape({x, 0.1}, 0.3, 0.68 - std::abs(x), lean), gold, cinnabar);
  }
  draw_pearl(list, {}, orb_size / 2);
}

}  // namespace

void draw_moon_bead(DrawList& list, Vec2 centre, double radius) {
  list.fill_circle(centre, 1.14 * radius, rgb(0x4A3A1A));
  list.fill_circle(centre, radius, rgb(0xFFF3B8));
  list.fill_circle(centre + Vec2{0.26, -0.16} * radius, 0.66 * radius, rgb(0xE3A936));
}

void draw_pearl(DrawList& list, Vec2 centre, double radius) {
  list.fill_circle(centre, 1.12 * radius, rgb(0x5A1630));
  list.fill_circle(centre, radius,
                   Paint::radial(centre - Vec2{0.35, 0.4} * radius, 1.5 * radius,
                                 {{0, rgb(0xFFFFFF)}, {0.4, rgb(0xFF9FBC)}, {1, rgb(0xC22A62)}}));
}

void draw_treasures(DrawList& list, const Sight& sight) {
  for (std::size_t i = 0; i < sight.stage.beads.size(); ++i) {
    const Vec2 foot = foot_of(sight.stage.beads[i]);
    if ((sight.state.beads >> i & 1U) == 0 && sight.shows(foot)) {
      const auto item = list.label("bead", {.may_hide = true});
      const Vec2 centre = foot + Vec2{0, -0.5 + 0.07 * pp::sin(2.2 * sight.seconds + foot.x)};
      draw_glow(list, centre, 0.8, rgb(0xFFF0B0, 0.85));
      draw_moon_bead(list, centre, 0.21);
    }
  }
  if (sight.state.orb.state == OrbState::loose || sight.state.orb.state == OrbState::carried) {
    draw_orb(list, sight);
  }
}

}  // namespace guardians
