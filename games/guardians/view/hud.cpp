#include "view/hud.hpp"

#include "sim/touch_pad.hpp"
#include "view/figures.hpp"
#include "view/lettering.hpp"
#include "view/touch_pad.hpp"
#include "view/treasures.hpp"

namespace guardians {
namespace {

std::string_view ability_of(Who who, const pp::View& view) {
  if (who == Who::haetae) {
    return view.say("Haetae · push stones, hold Space to pull",
                    "해태 · 돌을 밀고, Space를 누른 채 당겨요");
  }
  if (who == Who::fox) {
    return view.say("Fox · jump high, Space to dash", "여우 · 높이 뛰고, Space로 내달려요");
  }
  return view.say("Magpie · fly, Space to take or leave the orb",
                  "까치 · 날고, Space로 여의주를 물거나 놓아요");
}

std::string_view ability_by_touch(Who who, const pp::View& view) {
  if (who == Who::haetae) {
    return view.say("Haetae · push stones, hold the star to pull",
                    "해태 · 돌을 밀고, 별을 누른 채 당겨요");
  }
  if (who == Who::fox) {
    return view.say("Fox · jump high, touch the star to dash",
                    "여우 · 높이 뛰고, 별을 눌러 내달려요");
  }
  return view.say("Magpie · fly, the star takes or leaves the orb",
                  "까치 · 날고, 별을 눌러 여의주를 물거나 놓아요");
}

void draw_heading(DrawList& list, const Stage& stage, const State& state) {
  const double unit = hud_unit(list.view());
  const double right = list.view().window.size().x;
  draw_swash(list, {0.2 * unit, 0.25 * unit, 14.5 * unit, 1.6 * unit});
  list.text(
      "hud.night", night_title(stage, list.view()), {unit, 1.05 * unit},
      {.size = 0.75 * unit, .color = hanji, .font = pp::Font::bold, .max_width = 11.3 * unit});
  if (!stage.beads.empty()) {
    draw_swash(list, {right - 4.7 * unit, 0.25 * unit, 4.7 * unit, 1.6 * unit});
    draw_moon_bead(list, {right - 3.85 * unit, 1.05 * unit}, 0.33 * unit);
    list.text(
        "hud.beads", std::to_string(state.score) + " / " + std::to_string(stage.beads.size()),
        {right - 3.2 * unit, 1.05 * unit},
        {.size = 0.75 * unit, .color = hanji, .font = pp::Font::bold, .max_width = 2.2 * unit});
  }
  if (state.muted) {
    list.text("hud.muted", list.view().say("Sound off", "소리 꺼짐"),
              {right - 0.6 * unit, 2.4 * unit},
              {.size = 0.6 * unit, .color = hanji, .align = pp::Align::right, .outline = ink});
  }
}

void draw_portrait(DrawList& list, Who who, bool led, Vec2 centre) {
  const double unit = hud_unit(list.view());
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
void draw_company(DrawList& list, const World& world, const State& state) {
  const pp::View& view = list.view();
  const double unit = hud_unit(view);
  const Vec2 window = view.window.size();
  const bool wide = window.x > 26 * unit;
  for (const Who who : everyone) {
    draw_portrait(
        list, who, who == state.controlled,
        {(1.4 + 2.1 * static_cast<int>(who)) * unit, window.y - (wide ? 1.2 : 3.3) * unit});
  }
  const double x = (wide ? 7.8 : 1) * unit;
  draw_swash(list, {x - 0.9 * unit, window.y - 2.2 * unit, 23 * unit, 2.25 * unit});
  pp::TextStyle style{.size = 0.66 * unit,
                      .color = hanji,
                      .font = pp::Font::bold,
                      .max_width = std::min(18 * unit, window.x - x - 0.5 * unit)};
  list.text("hud.ability", ability_of(state.controlled, view), {x, window.y - 1.5 * unit}, style);
  std::string keys(view.say("Arrows move · Tab switch · R restart · M sound",
                            "방향키 이동 · Tab 바꾸기 · R 다시 · M 소리"));
  if (world.campaign) {
    keys += view.say(" · Esc nights", " · Esc 밤 고르기");
  }
  style.size = 0.56 * unit;
  style.font = pp::Font::sans;
  list.text("hud.keys", keys, {x, window.y - 0.62 * unit}, style);
}

/// The portraits are buttons. The words lie above them on an upright phone, and else at the top.
void draw_company_by_touch(DrawList& list, const World& world, const State& state) {
  const pp::View& view = list.view();
  const double unit = hud_unit(view);
  const TouchPad pad = touch_pad(view.window);
  const auto portraits = std::span(pad).subspan(static_cast<std::size_t>(PadButton::portraits));
  for (const Who who : everyone) {
    const pp::TouchButton& button = portraits[static_cast<std::size_t>(who)];
    const auto item = list.label(button.name);
    list.translate(button.box.centre());
    list.scale(button.box.width / (2.2 * unit));
    draw_portrait(list, who, who == state.controlled, {});
  }
  const bool upright = portraits[0].box.bottom() < pad[0].box.y;
  draw_caption(list, "hud.ability", ability_by_touch(state.controlled, view),
               upright ? portraits[0].box.y - 0.8 * unit : 2.7 * unit, 0.66 * unit);
  draw_touch_pad(list, world);
}

std::string_view way_onward(const World& world, const pp::View& view) {
  if (view.touch) {
    return world.campaign ? view.say("Touch to go on", "터치해서 계속")
                          : view.say("The round arrow plays again", "둥근 화살표를 눌러 다시");
  }
  return world.campaign ? view.say("Press Enter to go on", "Enter를 눌러 계속")
                        : view.say("Press R to play again", "R을 눌러 다시");
}

void draw_cleared(DrawList& list, const World& world, const State& state) {
  const pp::View& view = list.view();
  const double unit = hud_unit(view);
  const double y = 0.3 * view.window.size().y;
  const auto fading = list.save();
  list.fade(pp::progress(state.cleared_ticks, 0, cleared_pause_ticks));
  draw_caption(list, "hud.cleared", view.say("The night is crossed", "밤을 넘었어요"), y,
               1.5 * unit, gold);
  draw_caption(list, "hud.onward", way_onward(world, view), y + 2.5 * unit, 0.75 * unit);
}

}  // namespace

void draw_hud(DrawList& list, const World& world, const State& state) {
  draw_heading(list, stage_of(world, state), state);
  (list.view().touch ? draw_company_by_touch : draw_company)(list, world, state);
  if (state.state == Mode::cleared && state.cleared_ticks > 0) {
    draw_cleared(list, world, state);
  }
}

}  // namespace guardians
