#include "view/hud.hpp"

#include <fmt/core.h>

#include "playproof/pause.hpp"

#include "sim/layout.hpp"
#include "sim/tie.hpp"
#include "view/silk.hpp"
#include "view/strings.hpp"

namespace knot {
namespace {

using pp::Align;

constexpr double top_row = 0.05;
constexpr double side_margin = 0.04;
constexpr double figure_size = 0.04;
constexpr double score_limit = 0.36;
constexpr double bonus_size = 0.03;
constexpr double bonus_gap = 0.01;
constexpr double time_cord_row = 0.13;
constexpr double time_cord_length = 0.6;
constexpr double line_limit = 0.9;
constexpr double outline_width = 0.003;
constexpr double veil_opacity = 0.82;

/// What the HUD is drawn with. Its origin is the middle of the window's top edge, and its unit the
/// window's short side.
struct Hud {
  pp::DrawList& list;
  const Tuning& tuning;
  const State& state;
  const pp::View& view;

  Vec2 place(Vec2 pixel) const {
    return (pixel - Vec2{view.window.centre().x, 0}) / view.window.short_side();
  }
  pp::TextStyle ink(double size, double limit, Align align = Align::centre) const {
    const double least = std::min(0.04, pp::least_phone_text / view.window.short_side());
    return {.size = std::max(size, least),
            .color = tuning.ink_color,
            .align = align,
            .max_width = limit};
  }
  /// Swings between 1 and 0, from 1.
  double pulse(double hz) const {
    return 0.5 + 0.5 * pp::cos(pp::tau * hz * state.age * tick_seconds);
  }
};

/// The hint button and the start prompt make way for the tassel.
double button_opacity(const State& state) {
  return 1 - tie_progress(state, tie::button_out) + tie_progress(state, tie::button_in);
}

bool shows_name(const State& state) {
  return state.phase == Phase::tie && state.phase_ticks >= tie::naming.from;
}

void draw_sound_button(const Hud& hud) {
  pp::DrawList& list = hud.list;
  const auto item = list.label("hud.sound");
  const Button button = sound_button(hud.view.window);
  list.touch_target("hud.sound", target_of(button, hud.view.window));
  const double radius = button.size.x / 2 / hud.view.window.short_side();
  const pp::Color ink = hud.tuning.ink_color;
  list.translate(hud.place(button.centre));
  list.stroke_circle({}, radius - outline_width / 2, ink, outline_width);
  list.scale(radius);
  constexpr std::array<Vec2, 6> speaker{{{-0.55, -0.17},
                                         {-0.33, -0.17},
                                         {-0.03, -0.44},
                                         {-0.03, 0.44},
                                         {-0.33, 0.17},
                                         {-0.55, 0.17}}};
  list.fill_polygon(speaker, ink);
  pp::Path marks;
  if (hud.state.muted) {
    marks.move_to({0.18, -0.19}).line_to({0.56, 0.19}).move_to({0.56, -0.19}).line_to({0.18, 0.19});
  } else {
    constexpr double spread = 0.75;
    for (const double reach : {0.27, 0.52}) {
      marks.move_to(pp::direction(-spread) * reach).arc({}, reach, -spread, spread);
    }
  }
  list.stroke(marks, ink, {.width = 0.09, .cap = pp::Cap::round});
}

/// A game cannot measure text, so the score and its bonus are each given the room that their
/// characters take in Nanum Gothic. In a wider font they shrink to it, and still do not collide.
double ems_of_figure(int figure) {
  constexpr double digit_ems = 0.606;
  return digit_ems * static_cast<double>(std::to_string(figure).size());
}

void draw_score(const Hud& hud) {
  const State& state = hud.state;
  const Vec2 at{side_margin - 0.5, top_row};
  const std::string score = say_figure(hud.view, "Score {}", "점수 {}", state.score);
  const double shown = tie_progress(state, tie::bonus);
  if (!shows_name(state) || shown >= 1) {
    hud.list.text("hud.score", score, at, hud.ink(figure_size, score_limit, Align::left));
    return;
  }
  const double word_ems = hud.view.language == pp::Language::ko ? 2.16 : 2.823;
  constexpr double plus_ems = 0.654;
  const double score_width = figure_size * (word_ems + ems_of_figure(state.score));
  const double bonus_width = hud.ink(bonus_size, 0).size * (plus_ems + ems_of_figure(state.bonus));
  const double fit = std::min(1.0, (score_limit - bonus_gap) / (score_width + bonus_width));
  hud.list.text("hud.score", score, at, hud.ink(figure_size, score_width * fit, Align::left));
  pp::TextStyle style = hud.ink(bonus_size, bonus_width * fit, Align::left);
  style.color = faded(hud.tuning.cord_color, 1 - shown * shown);
  hud.list.text("hud.bonus", "+" + std::to_string(state.bonus),
                at + Vec2{score_width * fit + bonus_gap, 0}, style);
}

void draw_crossing_count(const Hud& hud) {
  const double window_edge = hud.place(hud.view.window.size()).x;
  hud.list.text("hud.crossings",
                say_figure(hud.view, "Crossings {}", "엇갈림 {}", hud.state.crossings),
                {std::min(0.5 - side_margin, window_edge - 0.12), top_row},
                hud.ink(figure_size, 0.30, Align::right));
}

void draw_knot_title(const Hud& hud, const Shape& shape) {
  const double named = pp::smoothstep(tie_progress(hud.state, tie::naming));
  pp::TextStyle style = hud.ink(pp::lerp(0.034, 0.046, named), 0.72);
  style.color = mix(style.color, hud.tuning.cord_color, named);
  const std::string words = shows_name(hud.state) ? knot_name(hud.view, shape)
                                                  : knot_title(hud.view, hud.state.knot, shape);
  hud.list.text("hud.title", words, {0, 0.095}, style);
}

void draw_time_cord(const Hud& hud, const Shape& shape) {
  const int clock = hud.state.clock;
  if (clock <= 0) {
    return;
  }
  Silk silk = free_silk(hud.tuning);
  if (clock < hurry_ticks) {
    silk.width *= 1 + 0.3 * hud.pulse(2);
  }
  const double half = time_cord_length / 2 * pp::progress(clock, 0, clock_limit(hud.tuning, shape));
  // The twist stays put at the centre while the ends draw in.
  silk.flow = half / silk.width;
  const auto item = hud.list.label("hud.time");
  draw_cord(hud.list, std::array<Vec2, 2>{{{-half, time_cord_row}, {half, time_cord_row}}}, silk);
}

void draw_hint_button(const Hud& hud) {
  const double opacity = button_opacity(hud.state);
  if (opacity <= 0) {
    return;
  }
  const Button button = hint_button(hud.view.window);
  const pp::Rect box =
      pp::Rect::around(hud.place(button.centre), button.size / hud.view.window.short_side());
  hud.list.touch_target("hud.hint", target_of(button, hud.view.window));
  const auto item = hud.list.label("hud.hint");
  hud.list.fade(opacity);
  hud.list.stroke(pp::Path().rect(box, box.height / 2), hud.tuning.ink_color,
                  {.width = outline_width});
  hud.list.text(fmt::format(fmt::runtime(hud.view.say("Hint  -{:g} s", "실마리  -{:g}초")),
                            hud.tuning.hint_cost),
                box.centre(), hud.ink(figure_size, box.width - box.height / 2));
}

void draw_prompt(const Hud& hud, std::string_view words, double size) {
  const double opacity = button_opacity(hud.state) * pp::lerp(0.6, 1, hud.pulse(1));
  if (opacity <= 0) {
    return;
  }
  const auto item = hud.list.label("hud.prompt");
  hud.list.fade(opacity);
  hud.list.text(words, hud.place(prompt_place(hud.view.window)), hud.ink(size, line_limit));
}

void draw_attract_hud(const Hud& hud, const Shape& shape) {
  std::string title(hud.view.say("Untangle the Knot", "매듭 풀기"));
  pp::TextStyle style = hud.ink(0.05, 0.6);
  if (shows_name(hud.state)) {
    title = knot_name(hud.view, shape);
    style.color = hud.tuning.cord_color;
  }
  hud.list.text("hud.title", title, {0, 0.07}, style);
  draw_prompt(hud, hud.view.say("Press to start", "눌러서 시작"), 0.045);
}

void draw_veil(const Hud& hud) {
  const auto item = hud.list.label("veil");
  hud.list.fill_rect(pp::Rect::between(hud.place({}), hud.place(hud.view.window.size())),
                     faded(hud.tuning.paper_color, veil_opacity));
}

/// Beside the board or under it. A window that is nearly square has room only for the goal.
void draw_advice(const Hud& hud) {
  const pp::Window window = hud.view.window;
  const double left = hud.place({}).x + 0.03;
  const Vec2 middle = hud.place(window.centre());
  pp::TextStyle style = hud.ink(0.03, 0);
  std::string words = advice_of(hud.view, hud.state);
  Vec2 at{0, middle.y + 0.46};
  if (window.width >= 1.7 * window.height) {
    style.wrap_width = -0.43 - left;
    at = {left + style.wrap_width / 2, middle.y};
  } else if (window.height >= 1.7 * window.width) {
    style.wrap_width = 0.94;
    style.baseline = pp::Baseline::top;
  } else if (hud.state.state == Mode::demo) {
    words = goal_words(hud.view);
    at = {0, 0.125};
  } else {
    return;
  }
  hud.list.text("hud.advice", words, at, style);
}

void draw_pause(const Hud& hud) {
  const double middle = hud.place(hud.view.window.centre()).y;
  hud.list.text("hud.paused", hud.view.say("Paused", "멈춤"), {0, middle - 0.2},
                hud.ink(0.08, line_limit));
  pp::TextStyle style = hud.ink(figure_size, 0);
  style.wrap_width = line_limit;
  hud.list.text("hud.advice", rules_words(hud.view), {0, middle + 0.03}, style);
}

void draw_end_screen(const Hud& hud) {
  const State& state = hud.state;
  const pp::View& view = hud.view;
  draw_veil(hud);
  const double middle = hud.place(view.window.centre()).y;
  pp::TextStyle reason = hud.ink(0.045, line_limit);
  reason.color = hud.tuning.cord_color;
  hud.list.text("hud.reason",
                say_figure(view, "Time is up — crossings left: {}",
                           "시간이 다 됐다 — 엇갈림 {}개가 남았다", state.crossings),
                {0, middle - 0.20}, reason);
  pp::TextStyle score = hud.ink(0.1, line_limit);
  score.font = pp::Font::bold;
  hud.list.text("hud.score", say_figure(view, "Score {}", "점수 {}", state.score),
                {0, middle - 0.07}, score);
  hud.list.text("hud.best", say_figure(view, "Best {}", "최고 점수 {}", state.best),
                {0, middle + 0.05}, hud.ink(figure_size, line_limit));
  hud.list.text("hud.tied", say_figure(view, "Knots tied: {}", "맺은 매듭 {}개", state.knots_tied),
                {0, middle + 0.11}, hud.ink(figure_size, line_limit));
  draw_prompt(hud, view.say("Press to play again", "누르면 다시 시작"), figure_size);
}

void draw_screen(const Hud& hud, const Shape& shape) {
  const State& state = hud.state;
  if (state.paused) {
    draw_pause(hud);
  } else if (state.state == Mode::over) {
    draw_end_screen(hud);
  } else if (state.state == Mode::demo) {
    draw_attract_hud(hud, shape);
    if (state.phase != Phase::tie) {
      draw_advice(hud);
    }
  } else {
    draw_score(hud);
    draw_crossing_count(hud);
    draw_knot_title(hud, shape);
    draw_time_cord(hud, shape);
    draw_hint_button(hud);
    if (state.knots_tied == 0) {
      draw_advice(hud);
    }
  }
}

}  // namespace

void draw_hud(pp::DrawList& list, const World& world, const State& state) {
  const Hud hud{list, world.tuning, state, list.view()};
  const bool runs = state.state == Mode::play && !state.paused;
  list.place_page_buttons({.menu = runs ? pp::Rect{} : pp::corner_button});
  {
    const auto scaled = list.save();
    list.translate({hud.view.window.centre().x, 0});
    list.scale(hud.view.window.short_side());
    draw_screen(hud, shape_of_knot(world, state.knot));
    draw_sound_button(hud);
  }
  if (runs) {
    draw_pause_button(list, pause_button(hud.view.window), world.tuning.ink_color);
  } else if (state.paused) {
    draw_pause_options(list, std::array{hud.view.say("Go on", "계속")}, 0,
                       {world.tuning.ink_color, world.tuning.paper_color});
  }
}

}  // namespace knot
