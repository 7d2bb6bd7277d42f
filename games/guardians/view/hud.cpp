#include "view/hud.hpp"

#include "playproof/pause.hpp"

#include "sim/menus.hpp"
#include "sim/touch_pad.hpp"
#include "view/figures.hpp"
#include "view/lessons.hpp"
#include "view/lettering.hpp"
#include "view/overview.hpp"
#include "view/touch_pad.hpp"
#include "view/treasures.hpp"
#include "view/washes.hpp"

namespace guardians {
namespace {

pp::TextStyle hud_lettering(const pp::View& view, double units, pp::Align align = pp::Align::left) {
  return {.size = em_of(view, units), .color = hanji, .font = pp::Font::bold, .align = align};
}

/// Ink above and below the view, which bleeds into it.
void draw_strips(DrawList& list, Rect view) {
  const Vec2 window = list.view().window.size();
  const Color dark = faded(shaded(ink, 0.7), 0.89);
  list.fill_rect({0, 0, window.x, view.y}, dark);
  list.fill_rect({0, view.bottom(), window.x, window.y - view.bottom()}, dark);
  for (const auto& [y, way] : {std::pair(view.y, 1), {view.bottom(), -1}}) {
    const auto turned = list.save();
    list.translate({0, y});
    list.scale(1, way);
    Paint edge = Paint::pattern(bleed_wash(), {0, -1, 240, 12});
    edge.color = dark;
    list.fill_rect({0, 0, window.x, 10}, edge);
  }
}

/// `at` is the left end.
void draw_bead_count(DrawList& list, const Stage& stage, const State& state, Vec2 at) {
  const pp::TextStyle style = hud_lettering(list.view(), 0.72);
  if (!stage.beads.empty()) {
    draw_moon_bead(list, at + Vec2{0.5 * style.size, 0}, 0.42 * style.size);
    list.text("hud.beads", std::to_string(state.score) + " / " + std::to_string(stage.beads.size()),
              at + Vec2{1.4 * style.size, 0}, style);
  }
}

void draw_heading(DrawList& list, const Stage& stage, const State& state) {
  const pp::View& view = list.view();
  const double unit = hud_unit(view.window);
  pp::TextStyle style = hud_lettering(view, 0.75);
  style.max_width = 11.3 * unit;
  list.text("hud.night", night_title(stage, view), {0.6 * unit, 0.85 * unit}, style);
  // The page has its mute in the corner.
  const double right = view.window.width - pp::finger_size;
  draw_bead_count(list, stage, state, {right - 3.6 * unit, 0.85 * unit});
  if (state.muted) {
    list.text("hud.muted", view.say("Sound off", "소리 꺼짐"), {right, 2.4 * unit},
              {.size = 0.6 * unit, .color = hanji, .align = pp::Align::right, .outline = ink});
  }
}

void draw_portrait(DrawList& list, Who who, bool led, Vec2 centre) {
  const double unit = hud_unit(list.view().window);
  const double radius = (led ? 0.92 : 0.76) * unit;
  list.fill_circle(centre, radius + 0.1 * unit, led ? gold : ink);
  list.fill_circle(centre, radius, led ? hanji : rgb(0x9A988F));
  {
    const auto placed = list.save();
    list.translate(centre + Vec2{0.12, who == Who::haetae ? 0.66 : 0.52} * radius);
    list.scale(1.2 * radius);
    draw_figure(list, who, {});
  }
  if (list.view().touch) {
    return;
  }
  const Vec2 corner = centre + Vec2{0.62, 0.6} * unit;
  list.fill_circle(corner, 0.34 * unit, led ? cinnabar : ink);
  list.text(
      std::string("hud.key.") + name_of(who), std::to_string(static_cast<int>(who) + 1), corner,
      {.size = 0.52 * unit, .color = hanji, .font = pp::Font::bold, .align = pp::Align::centre});
}

/// Beside the portraits where there is room, and above them where there is not.
void draw_company(DrawList& list, const Stage& stage, const State& state) {
  const pp::View& view = list.view();
  const double unit = hud_unit(view.window);
  const Vec2 window = view.window.size();
  const bool wide = window.x > 26 * unit;
  for (const Who who : everyone) {
    draw_portrait(
        list, who, who == state.controlled,
        {(1.4 + 2.1 * static_cast<int>(who)) * unit, window.y - (wide ? 1.2 : 3.3) * unit});
  }
  const double x = (wide ? 7.8 : 1) * unit;
  pp::TextStyle style{.size = 0.66 * unit,
                      .color = hanji,
                      .font = pp::Font::bold,
                      .max_width = window.x - x - 0.5 * unit};
  list.text("hud.lesson", lesson_of(stage, state, view), {x, window.y - 1.5 * unit}, style);
  const std::string_view keys =
      view.say("Arrows move · Tab switch · L look · R restart · M sound · Esc pause",
               "방향키 이동 · Tab 바꾸기 · L 둘러보기 · R 다시 · M 소리 · Esc 멈춤");
  style.size = 0.56 * unit;
  style.font = pp::Font::sans;
  list.text("hud.keys", keys, {x, window.y - 0.62 * unit}, style);
}

/// Upright, the lesson lies under the view. Sideways it shares the top with the night's number.
void draw_words_by_touch(DrawList& list, const Stage& stage, const State& state, Rect seen) {
  const pp::View& view = list.view();
  const Vec2 window = view.window.size();
  const double unit = hud_unit(view.window);
  pp::TextStyle lesson = hud_lettering(view, 0.78, pp::Align::centre);
  lesson.color = mix(hanji, gold, 0.5);
  pp::TextStyle title = hud_lettering(view, 0.72);
  const std::string number = std::to_string(night_number(stage));
  const std::string brief =
      night_number(stage) == 0
          ? ""
          : (view.language == pp::Language::ko ? number + "번째 밤" : "Night " + number);
  if (is_upright(view.window)) {
    title.wrap_width = window.x - 3 * pp::finger_size - 6 * title.size;
    title.line_spacing = 1.15;
    list.text("hud.night", night_title(stage, view), {8, 24}, title);
    draw_bead_count(list, stage, state, {title.wrap_width + 16, 24});
    lesson.wrap_width = window.x - 16;
    list.text("hud.lesson", lesson_of(stage, state, view),
              {window.x / 2, seen.bottom() + 1.15 * unit}, lesson);
    return;
  }
  const bool opens = state.ticks < opening_look_ticks;
  list.text("hud.night", brief.empty() ? "·" : brief, {10, seen.y / 2}, title);
  list.text("hud.lesson", opens ? night_title(stage, view) : lesson_of(stage, state, view),
            {window.x / 2, seen.y / 2}, lesson);
  draw_bead_count(list, stage, state, {window.x - 5 * title.size, seen.y / 2});
}

/// The portraits are buttons.
void draw_company_by_touch(DrawList& list, const State& state) {
  const pp::View& view = list.view();
  const double unit = hud_unit(view.window);
  const TouchPad pad = touch_pad(view.window);
  const auto portraits = std::span(pad).subspan(static_cast<std::size_t>(PadButton::portraits));
  for (const Who who : everyone) {
    const pp::TouchButton& button = portraits[static_cast<std::size_t>(who)];
    const auto item = list.label(button.name);
    list.translate(button.box.centre());
    list.scale(button.box.width / (2.2 * unit));
    draw_portrait(list, who, who == state.controlled, {});
  }
  draw_touch_pad(list, state);
}

std::string_view way_onward(const World& world, const pp::View& view) {
  if (view.touch) {
    return world.campaign ? view.say("Touch to go on", "터치해서 계속")
                          : view.say("Pause to play again", "멈춤에서 다시 할 수 있어요");
  }
  return world.campaign ? view.say("Press Enter to go on", "Enter를 눌러 계속")
                        : view.say("Press R to play again", "R을 눌러 다시");
}

void draw_cleared(DrawList& list, const World& world, const State& state, Rect seen) {
  const pp::View& view = list.view();
  const double unit = hud_unit(view.window);
  const double y = seen.y + 0.25 * seen.height;
  const auto fading = list.save();
  list.fade(pp::progress(state.cleared_ticks, 0, cleared_pause_ticks));
  draw_caption(list, "hud.cleared", view.say("The night is crossed", "밤을 넘었어요"), y,
               1.5 * unit, gold);
  draw_caption(list, "hud.onward", way_onward(world, view), y + 2.5 * unit, em_of(view, 0.75));
}

void draw_pause(DrawList& list, const World& world, const State& state) {
  const pp::View& view = list.view();
  const double unit = hud_unit(view.window);
  list.fill_rect(Rect::between({}, view.window.size()), faded(ink, 0.7));
  const double y = 0.3 * view.window.height;
  draw_caption(list, "hud.paused", view.say("Paused", "멈춤"), y, 1.5 * unit);
  draw_caption(list, "hud.night", night_title(stage_of(world, state), view), y + 2.6 * unit,
               em_of(view, 0.8));
  const std::array options{view.say("Go on", "계속"), view.say("Start again", "처음부터"),
                           view.say("Nights", "밤 고르기")};
  draw_pause_options(list, std::span(options).first(pause_options(world)), state.pause_option,
                     {hanji, ink});
}

}  // namespace

void draw_hud(DrawList& list, const World& world, const State& state) {
  const pp::View& view = list.view();
  const Stage& stage = stage_of(world, state);
  const Framing framing = frame_night(stage, state, view.window, view.touch);
  const Rect corner{view.window.width - pp::finger_size, 0, pp::finger_size, pp::finger_size};
  draw_strips(list, framing.view);
  if (state.paused) {
    list.place_page_buttons({pp::corner_button, corner});
    draw_pause(list, world, state);
    return;
  }
  list.place_page_buttons({.mute = view.touch ? mute_place(view.window) : corner});
  draw_overview(list, stage, state, framing);
  if (view.touch) {
    draw_words_by_touch(list, stage, state, framing.view);
    draw_company_by_touch(list, state);
  } else {
    draw_heading(list, stage, state);
    draw_company(list, stage, state);
  }
  if (state.state == Mode::cleared && state.cleared_ticks > 0) {
    draw_cleared(list, world, state, framing.view);
  }
}

}  // namespace guardians
