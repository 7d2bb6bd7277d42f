#include "view/hud.hpp"

#include <fmt/core.h>

#include "playproof/pause.hpp"

#include "sim/controls.hpp"
#include "view/palette.hpp"

namespace aquaris {
namespace {

using pp::Rect;
using pp::Vec2;

// In pixels of the logical view.
constexpr double text_margin = 14;
constexpr double status_size = 24;
constexpr double help_size = 16;
constexpr double banner_size = 28;

struct Hud {
  pp::DrawList& list;
  const Tuning& tuning;
  const State& state;
  double scale;
  const pp::View& view = list.view();

  pp::TextStyle style(double em, pp::Color color, pp::Baseline baseline) const {
    return {.size = em * scale,
            .color = color,
            .font = pp::Font::mono,
            .baseline = baseline,
            .max_width = view.window.width - 2 * text_margin * scale,
            .shadow = pp::rgb(0x000000),
            .shadow_offset = Vec2{2, 2} * scale};
  }

  /// Just over the diver.
  void announce(std::string_view name, std::string_view words, double em, pp::Color color) const {
    pp::TextStyle centred = style(em, color, pp::Baseline::bottom);
    centred.align = pp::Align::centre;
    list.text(name, words, view.window.centre() - Vec2{0, 34 * scale}, centred);
  }
};

void draw_status(const Hud& hud) {
  const pp::TextStyle style = hud.style(status_size, status_color, pp::Baseline::top);
  const auto hp = static_cast<int>(std::clamp(std::floor(hud.state.hp), 0.0, 1e9));
  hud.list.text("hud.hp", fmt::format("{}: {}", hud.view.say("HP", "체력"), hp),
                Vec2{text_margin, text_margin} * hud.scale, style);
  hud.list.text("hud.gems", fmt::format("{}: {}/1", hud.view.say("Gems", "보석"), hud.state.gems),
                Vec2{text_margin, text_margin + 1.3 * status_size} * hud.scale, style);
}

void draw_help(const Hud& hud) {
  const pp::View& view = hud.view;
  const bool is_narrow = view.window.width < 600 * hud.scale;
  const std::string_view controls =
      view.touch
          ? view.say("Drag left half: move | Right: attack", "왼쪽을 끌어 이동 | 오른쪽 터치 공격")
          : view.say("WASD move | SPACE attack{}E relic skill (-{:g} HP) | P pause",
                     "WASD 이동 | SPACE 공격{}E 성물 스킬 (체력 -{:g}) | P 멈춤");
  const std::string words = fmt::format(
      "{}\n{}", view.say("Collect the gem, defeat the enemy", "보석을 모으고 적을 처치하자"),
      fmt::format(fmt::runtime(controls), is_narrow ? "\n" : " | ", hud.tuning.relic_cost));
  // Where the relic's button would reach over it, it stands above that.
  const double foot =
      view.touch && is_narrow ? touch_buttons(view.window)[0].box.y : view.window.height;
  hud.list.text("hud.help", words, {text_margin * hud.scale, foot - text_margin * hud.scale},
                hud.style(help_size, help_color, pp::Baseline::bottom));
}

void draw_button(const Hud& hud, std::string_view name, Rect box, std::string_view words,
                 double opacity) {
  hud.list.touch_target(name, box);
  const auto item = hud.list.label(name);
  hud.list.fade(opacity);
  hud.list.fill_rect(box, faded(deep_color, 0.7));
  hud.list.stroke(pp::Path().rect(box), status_color, {.width = 2});
  hud.list.text(
      words, box.centre(),
      {.size = 16, .color = status_color, .font = pp::Font::mono, .align = pp::Align::centre});
}

void draw_news(const Hud& hud) {
  const pp::View& view = hud.view;
  // It lies over the water round the diver, where the player is looking.
  if (hud.state.banner_ticks > 0) {
    hud.announce("banner",
                 view.say("Aquaris begins!\nGem collected\n+ enemy defeated",
                          "아쿠아리스 시작!\n보석 + 적 처치 성공"),
                 banner_size, banner_color);
  } else if (hud.state.marks.death > 0) {
    hud.announce("defeat", view.say("Defeated!\nBack at the start", "쓰러졌다!\n처음 자리로"),
                 status_size, harm_color);
  }
}

void draw_pause(const Hud& hud) {
  const pp::View& view = hud.view;
  hud.list.fill_rect(Rect::between({}, view.window.size()), faded(deep_color, 0.7));
  hud.announce("hud.paused", view.say("Paused", "멈춤"), banner_size, status_color);
  draw_pause_options(hud.list,
                     std::array{view.say("Go on", "계속"), view.say("Play again", "다시 하기")},
                     hud.state.pause_option, {status_color, deep_color, pp::Font::mono});
}

}  // namespace

void draw_hud(pp::DrawList& list, const World& world, const State& state, double scale) {
  const Hud hud{list, world.tuning, state, scale};
  const pp::View& view = hud.view;
  list.place_page_buttons({.menu = state.paused ? pp::corner_button : Rect{}});
  if (state.paused) {
    draw_pause(hud);
    return;
  }
  draw_status(hud);
  draw_help(hud);
  draw_news(hud);
  draw_pause_button(list, pause_button(view.window), status_color);
  if (is_finished(state)) {
    draw_button(hud, "hud.again", again_button(view.window),
                view.touch ? view.say("Play again", "다시 하기")
                           : view.say("R: play again", "R: 다시 하기"),
                1);
  }
  if (view.touch) {
    const auto [name, box, key] = touch_buttons(view.window)[0];
    draw_button(hud, name, box,
                fmt::format(fmt::runtime(view.say("RELIC\n-{:g} HP", "성물\n체력 -{:g}")),
                            world.tuning.relic_cost),
                state.relic_cooldown_ticks > 0 ? 0.35 : 0.9);
  }
}

}  // namespace aquaris
