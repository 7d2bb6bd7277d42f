#include "view/screens.hpp"

#include <bit>

#include "playproof/touch.hpp"

#include "sim/menus.hpp"
#include "view/figures.hpp"
#include "view/lettering.hpp"
#include "view/plants.hpp"
#include "view/rock.hpp"
#include "view/treasures.hpp"
#include "view/washes.hpp"

namespace guardians {
namespace {

void draw_cliff_face(DrawList& list, const Pass& pass, double seconds) {
  const Path cliff = angular({{-40, -0.5},
                              {-5, -0.3},
                              {-3.6, -0.1},
                              {-2.4, 0},
                              {1.2, 0},
                              {1.75, 0.06},
                              {1.9, 0.25},
                              {1.6, 0.5},
                              {1.5, 0.85},
                              {1.05, 1.1},
                              {1.1, 1.6},
                              {0.7, 2.1},
                              {0.9, 3.2},
                              {0.2, 5},
                              {0.5, 40},
                              {-40, 40}});
  {
    const auto finer = list.save();
    list.clip(cliff);
    list.scale(0.5);
    list.fill_rect({-80, -2, 90, 82}, rock_paint(pass.rock));
    Paint moss = Paint::pattern(bleed_wash(), {0, -0.05, 6, 0.8});
    moss.color = pass.moss;
    list.fill_rect({-5.5, 0, 10, 0.72}, moss);
  }
  list.stroke(cliff, ink, {.width = 0.06});
  brush_stroke(list, {1.85, 0.2}, {1.2, 0.7}, {0.8, 2}, 0.16, faded(ink, 0.8));
  for (int tuft = 0; tuft < 7; ++tuft) {
    draw_grass(list, pass, {-2.5 + 0.68 * tuft, 0}, tuft, seconds);
  }
}

void draw_prompt(DrawList& list, std::string_view words, double seconds) {
  const double unit = hud_unit(list.view().window);
  draw_caption(list, "hud.prompt", words, list.view().window.size().y - 1.6 * unit, 0.8 * unit,
               mix(hanji, gold, 0.5 + 0.5 * pp::sin(3 * seconds)));
}

void draw_title(DrawList& list, double seconds) {
  const pp::View& view = list.view();
  const double unit = hud_unit(view.window);
  const double y = 0.16 * view.window.size().y;
  draw_caption(list, "hud.title", view.say("Three Guardians", "세 신수"), y, 2.2 * unit);
  list.text("hud.subtitle", view.say("세 신수", "Three Guardians"),
            {view.window.centre().x, y + 3 * unit},
            {.size = 0.9 * unit,
             .color = hanji,
             .font = pp::Font::bold,
             .align = pp::Align::centre,
             .shadow = ink});
  draw_prompt(list,
              view.touch ? view.say("Touch to begin", "터치해서 시작")
                         : view.say("Press Enter to begin", "Enter를 눌러 시작"),
              seconds);
}

void draw_ending(DrawList& list, const World& world, const State& state, double seconds) {
  const pp::View& view = list.view();
  std::size_t found = 0;
  std::size_t hidden = 0;
  for (std::size_t night = 0; night < world.nights.size(); ++night) {
    found += state.progress.beads[night];
    hidden += world.nights[night].beads.size();
  }
  const std::string tally = std::string(view.say("Nights ", "넘은 밤 ")) +
                            std::to_string(std::popcount(state.progress.cleared)) + " / " +
                            std::to_string(world.nights.size()) +
                            std::string(view.say(" · Moon beads ", " · 달구슬 ")) +
                            std::to_string(found) + " / " + std::to_string(hidden);
  const double y = 0.15 * view.window.size().y;
  draw_caption(list, "hud.title", view.say("Over the last pass", "마지막 고개를 넘었어요"), y,
               1.6 * hud_unit(view.window), gold);
  draw_caption(list, "hud.tally", tally, y + 2.7 * hud_unit(view.window),
               0.8 * hud_unit(view.window));
  draw_prompt(list,
              view.touch ? view.say("Touch to choose a night", "터치해서 밤 고르기")
                         : view.say("Press Enter to choose a night", "Enter를 눌러 밤 고르기"),
              seconds);
}

/// A paper slip in its pass's colour, with a red seal once it is cleared. Its side is 1.
void draw_slip(DrawList& list, const Stage& stage, int night, const State& state) {
  const bool cleared = state.progress.has_cleared(night);
  const auto worn = [&](int corner) { return 0.45 + 0.04 * scatter(night, corner); };
  const Path slip = angular({{-worn(0), -worn(1)},
                             {0, -worn(2)},
                             {worn(3), -worn(4)},
                             {worn(5), 0},
                             {worn(6), worn(7)},
                             {0, worn(8)},
                             {-worn(9), worn(10)},
                             {-worn(11), 0}});
  if (night == state.night) {
    draw_glow(list, {}, 1.1, gold);
    list.stroke(slip, gold, {.width = 0.15});
  }
  list.fade(stage.flaw.empty() ? 1 : 0.4);
  const Pass& pass = pass_of(stage);
  list.fill(slip, mix(hanji, pass.sky, cleared ? 0.05 : 0.3));
  list.sprite(far_range_wash(), {-0.44, -0.05, 0.88, 0.55},
              {.sampling = pp::Sampling::smooth,
               .tint = mix(pass.sky, hanji, 0.35),
               .part = {100.0 * (night % nights_per_pass), 0, 400, 320}});
  list.stroke(slip, ink, {.width = 0.04});
  if (cleared) {
    list.fill_circle({0, -0.11}, 0.3, cinnabar);
  }
  list.text("hud.night-" + std::to_string(night + 1), std::to_string(night + 1), {0, -0.11},
            {.size = 0.42,
             .color = cleared ? hanji : ink,
             .font = pp::Font::bold,
             .align = pp::Align::centre});
  const int beads = static_cast<int>(stage.beads.size());
  for (int bead = 0; bead < beads; ++bead) {
    const Vec2 at{(bead - (beads - 1) / 2.0) * std::min(0.21, 0.75 / beads), 0.32};
    if (bead < state.progress.beads[night]) {
      draw_moon_bead(list, at, 0.08);
    } else {
      list.stroke_circle(at, 0.06, faded(ink, 0.7), 0.025);
    }
  }
}

void draw_picker(DrawList& list, const World& world, const State& state) {
  const pp::View& view = list.view();
  const double unit = hud_unit(view.window);
  for (int night = 0; night < std::ssize(world.nights); ++night) {
    const PickerButton button = picker_button(world, night, view.window);
    list.touch_target("hud.night", Rect::around(button.centre, {button.pitch, button.pitch}));
    const auto placed = list.save();
    list.translate(button.centre);
    list.scale(button.side);
    draw_slip(list, world.nights[night], night, state);
  }
  const Stage& chosen = stage_of(world, state);
  const PickerButton first = picker_button(world, 0, view.window);
  const double top = first.centre.y - first.side / 2;
  list.text("hud.pass", view.say(pass_of(chosen).name, pass_of(chosen).name_ko),
            {view.window.centre().x, top - 3.2 * unit},
            {.size = em_of(view, 0.75),
             .color = hanji,
             .font = pp::Font::bold,
             .align = pp::Align::centre,
             .shadow = ink});
  const std::string_view broken = view.say(" (cannot be played)", " (열 수 없음)");
  draw_caption(list, "hud.title",
               night_title(chosen, view).append(chosen.flaw.empty() ? "" : broken),
               top - 1.6 * unit, 0.95 * unit);
  draw_caption(list, "hud.prompt",
               view.touch ? view.say("Touch a night to play it", "밤을 터치하면 시작해요")
                          : view.say("Arrows choose · Enter plays · Esc back",
                                     "방향키 고르기 · Enter 시작 · Esc 뒤로"),
               view.window.size().y - 0.85 * unit, em_of(view, 0.6));
}

}  // namespace

void draw_cliff(DrawList& list, const Pass& pass, double seconds) {
  const Vec2 window = list.view().window.size();
  const auto item = list.label("cliff");
  list.translate({0.4 * window.x, 0.76 * window.y});
  list.scale(std::min(window.y / 5.2, window.x / 4.6));
  draw_pine(list, pass, {-2.6, 0}, 2.1, 4);
  draw_cliff_face(list, pass, seconds);
  for (const auto& [who, at] : {std::pair{Who::haetae, Vec2{-0.65, 0}},
                                {Who::fox, {0.95, 0}},
                                {Who::magpie, {1.85, -0.85 + 0.08 * pp::sin(2 * seconds)}}}) {
    const auto beast = list.label(name_of(who));
    list.translate(at);
    draw_figure(list, who, {.seconds = seconds + at.x, .airborne = who == Who::magpie});
  }
}

void draw_menu(DrawList& list, const World& world, const State& state) {
  const double seconds = state.ticks * tick_seconds;
  const pp::Window window = list.view().window;
  list.place_page_buttons(
      {pp::corner_button, {window.width - pp::finger_size, 0, pp::finger_size, pp::finger_size}});
  if (state.state == Mode::title) {
    draw_title(list, seconds);
  } else if (state.state == Mode::picker) {
    draw_picker(list, world, state);
  } else {
    draw_ending(list, world, state, seconds);
  }
}

}  // namespace guardians
