#include "view/board.hpp"

#include "sim/crossings.hpp"
#include "sim/layout.hpp"
#include "sim/tie.hpp"
#include "view/silk.hpp"
#include "view/tassel.hpp"

namespace knot {
namespace {

constexpr double bead_radius = 0.02;
constexpr double bead_rim_width = 0.004;
constexpr double spot_radius = 0.006;
constexpr Vec2 spot_offset{-0.007, -0.007};
constexpr double held_scale = 1.25;
constexpr double tied_scale = 0.6;
constexpr double selection_radius = 0.032;
constexpr double selection_width = 0.003;
constexpr double hand_radius = 0.03;
constexpr double hand_width = 0.006;
constexpr double dot_radius = 0.006;
constexpr pp::Color dot_color = pp::rgb(0x5A4A44);
constexpr double flow_widths_a_second = 3;
constexpr int alarm_blinks = 3;

double time_out_progress(const State& state) {
  return state.phase == Phase::time_out ? pp::progress(state.phase_ticks, 0, time_out_ticks) : 0;
}

/// The look of the cords that cross nothing.
Silk silk_of(const Tuning& tuning, const State& state) {
  Silk silk = mix(free_silk(tuning), tangled_silk(tuning), time_out_progress(state));
  if (being_tied(state)) {
    const Silk bright{tuning.cord_light, tuning.cord_color, tuning.cord_light};
    silk = mix(silk, bright, 0.85 * pp::sin(pp::pi * tie_progress(state, tie::brighten)));
    const double slide_seconds = (tie::slide.to - tie::slide.from) * tick_seconds;
    silk.flow = flow_widths_a_second * slide_seconds * tie_progress(state, tie::slide);
  }
  return silk;
}

void draw_cords(pp::DrawList& list, std::string_view name, const Figure& figure, CordSet which,
                const Silk& silk) {
  const auto item = list.label(name);
  const auto& cords = figure.shape->net.cords;
  for (int cord = 0; cord < cords.size(); ++cord) {
    if ((which & cord_bit(cord)) != 0) {
      draw_cord(list, curve_of(figure, cords[cord]), silk);
    }
  }
}

void draw_beads(pp::DrawList& list, const Tuning& tuning, const Figure& figure, int held) {
  const auto item = list.label("beads");
  const pp::Color body = mix(tuning.bead_color, tuning.cord_color, figure.tied);
  const pp::Color rim = mix(tuning.bead_rim, tuning.cord_dark, figure.tied);
  for (int bead = 0; bead < figure.beads.size(); ++bead) {
    const auto placed = list.save();
    list.translate(figure.beads[bead]);
    list.scale(pp::lerp(1, tied_scale, figure.tied) * (bead == held ? held_scale : 1));
    list.fill_circle({}, bead_radius, body);
    list.stroke_circle({}, bead_radius, rim, bead_rim_width);
    list.fill_circle(spot_offset, spot_radius, pp::rgb(0xFFFFFF, 0.6));
  }
}

void draw_crossings(pp::DrawList& list, const Tuning& tuning, const State& state,
                    const Figure& figure, const std::vector<Crossing>& crossings) {
  const auto item = list.label("crossings");
  const double alarm = time_out_progress(state);
  const double blink = 0.6 + 0.4 * pp::cos(pp::tau * alarm_blinks * alarm);
  const double alarm_radius = pp::lerp(0.01, 0.036, pp::ease_out_cubic(alarm));
  for (const Crossing& crossing : crossings) {
    const Vec2 at = place_of(figure.shape->net, state.beads, crossing) * figure.unit;
    list.fill_circle(at, dot_radius, dot_color);
    if (state.phase == Phase::time_out && state.state == Mode::play) {
      list.stroke_circle(at, alarm_radius, faded(tuning.cord_color, blink), 0.005);
    }
  }
}

/// The ring on the selected bead, or in attract mode the computer's hand.
void draw_ring(pp::DrawList& list, const Tuning& tuning, const State& state, const Figure& figure) {
  if (state.phase == Phase::tie || state.phase == Phase::time_out) {
    return;
  }
  if (state.state == Mode::demo) {
    const auto item = list.label("hand");
    list.stroke_circle(state.demo.hand * figure.unit, hand_radius, faded(tuning.ink_color, 0.35),
                       hand_width);
  } else if (has_bead(state, state.selected) && !list.view().touch) {
    const auto item = list.label("selection");
    list.stroke_circle(figure.beads[state.selected], selection_radius, tuning.ink_color,
                       selection_width);
  }
}

/// The last seconds run out round the board, where the player is looking.
void draw_hurry(pp::DrawList& list, const Tuning& tuning, const State& state, double unit) {
  if (state.state != Mode::play || state.phase == Phase::tie || state.clock <= 0 ||
      state.clock >= hurry_ticks) {
    return;
  }
  const auto item = list.label("hurry", {.may_hide = true});
  const double top = -pp::pi / 2;
  const double pulse = 0.5 + 0.5 * pp::cos(pp::tau * 2 * state.age * tick_seconds);
  list.stroke(pp::Path().arc({}, 0.87 * unit, top, top + pp::tau * state.clock / hurry_ticks),
              faded(tuning.cord_color, 0.3 + 0.15 * pulse), {.width = 0.03});
}

double tied_share(const State& state) {
  return pp::ease_in_out_cubic(tie_progress(state, tie::slide)) -
         pp::ease_in_out_cubic(tie_progress(state, tie::unravel));
}

void draw_knot(pp::DrawList& list, const World& world, const State& state, double unit) {
  const Tuning& tuning = world.tuning;
  const Shape& shape = shape_of(world, state.beads);
  const Figure figure = make_figure(shape, state.beads, unit, tied_share(state));
  const std::vector<Crossing> crossings =
      being_tied(state) ? std::vector<Crossing>{} : find_crossings(shape.net, state.beads);
  CordSet tangled = 0;
  for (const Crossing& crossing : crossings) {
    tangled |= cord_bit(crossing.cord) | (crossing.bead < 0 ? cord_bit(crossing.other_cord) : 0);
  }

  draw_cords(list, "cords.tangled", figure, tangled, tangled_silk(tuning));
  draw_cords(list, "cords.free", figure, ~tangled, silk_of(tuning, state));
  draw_beads(list, tuning, figure, state.held);
  draw_ring(list, tuning, state, figure);
  draw_crossings(list, tuning, state, figure, crossings);
  if (const double grown = tie_progress(state, tie::tassel); grown > 0 && being_tied(state)) {
    draw_tassel(list, tuning, figure, pp::ease_out_back(grown), state.age * tick_seconds);
  }
}

void draw_coming_knot(pp::DrawList& list, const World& world, const State& state, double unit) {
  const auto item = list.label("next-knot");
  const Shape& shape = shape_of_knot(world, next_knot(state));
  const Figure figure = make_figure(shape, shape.home, unit, 1);
  draw_cords(list, "next-knot.cords", figure, ~CordSet{0}, free_silk(world.tuning));
  draw_beads(list, world.tuning, figure, no_bead);
}

}  // namespace

void draw_board(pp::DrawList& list, const World& world, const State& state) {
  const pp::Window window = list.view().window;
  const double unit = board_scale(window) / window.short_side();
  for (const Vec2 bead : takes_input(state) ? state.beads : Beads{}) {
    list.keep_clear("a bead", pp::Rect::around(to_pixels(bead, window),
                                               Vec2{2, 2} * bead_radius * window.short_side()));
  }
  const auto camera = list.look_at({}, board_scale(window));
  list.scale(1 / unit);
  draw_hurry(list, world.tuning, state, unit);

  const double handed_over = being_tied(state) ? tie_progress(state, tie::cross_fade) : 0;
  {
    const auto leaving = list.save();
    list.fade(1 - handed_over);
    draw_knot(list, world, state, unit);
  }
  if (handed_over > 0) {
    list.fade(handed_over);
    draw_coming_knot(list, world, state, unit);
  }
}

}  // namespace knot
