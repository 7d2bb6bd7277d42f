#include "view/hud.hpp"

#include "sim/controls.hpp"
#include "view/palette.hpp"

namespace candle {
namespace {

// In shares of the window's short side.
constexpr double large_text = 0.075;
constexpr double medium_text = 0.045;
constexpr double small_text = 0.032;
constexpr double margin = 0.03;

constexpr pp::Color ink = faded(palette::hanji, 0.85);

pp::TextStyle text_style(pp::Window window, double size) {
  // The shadow keeps the words apart from a paper door behind them.
  return {.size = size * window.short_side(),
          .color = ink,
          .max_width = window.width - 2 * margin * window.short_side(),
          .shadow = faded(palette::black, 0.6),
          .shadow_offset = pp::Vec2{0.003, 0.003} * window.short_side()};
}

/// `row` is a share of the window's height.
void draw_centred(pp::DrawList& list, std::string_view name, std::string_view words, double row,
                  double size) {
  const pp::Window window = list.view().window;
  pp::TextStyle style = text_style(window, size);
  style.align = pp::Align::centre;
  list.text(name, words, {window.centre().x, row * window.height}, style);
}

std::string metres(int count) {
  return std::to_string(count) + " m";
}

void draw_title(pp::DrawList& list) {
  const pp::View& view = list.view();
  draw_centred(list, "hud.title", view.say("Keep the Candle", "촛불 지키기"), 0.16, large_text);
  draw_centred(list, "hud.prompt",
               view.touch ? view.say("Touch to start — hold to shield, lift to walk",
                                     "터치해서 시작 — 대고 있으면 가리기, 떼면 걷기")
                          : view.say("Press to start — hold to shield, release to walk",
                                     "눌러서 시작 — 누르고 있으면 가리기, 떼면 걷기"),
               0.24, small_text);
}

void draw_score(pp::DrawList& list, int score) {
  const pp::Window window = list.view().window;
  pp::TextStyle style = text_style(window, medium_text);
  style.baseline = pp::Baseline::top;
  list.text("hud.score", metres(score), pp::Vec2{margin, margin} * window.short_side(), style);
}

void draw_end_screen(pp::DrawList& list, const State& state) {
  const pp::View& view = list.view();
  const std::string_view cause =
      state.gust.side == Side::left
          ? view.say("Blown out from the left door", "왼쪽 문 바람에 꺼졌다")
          : view.say("Blown out from the right door", "오른쪽 문 바람에 꺼졌다");
  draw_centred(list, "hud.cause", cause, 0.30, medium_text);
  draw_centred(list, "hud.score", metres(state.score), 0.40, large_text);
  draw_centred(list, "hud.best", std::string(view.say("Best ", "최고 ")) + metres(state.best), 0.48,
               small_text);
  draw_centred(list, "hud.retry",
               view.touch ? view.say("Touch to retry", "터치해서 다시")
                          : view.say("Press to retry", "눌러서 다시"),
               0.56, small_text);
}

void draw_sound_button(pp::DrawList& list, bool muted) {
  const SoundButton button = sound_button(list.view().window);
  list.touch_target("hud.sound", sound_target(list.view().window));
  const auto item = list.label("hud.sound");
  list.translate(button.centre);
  list.scale(button.side / 2);
  constexpr std::array<pp::Vec2, 6> speaker{
      {{-0.8, -0.25}, {-0.48, -0.25}, {-0.05, -0.62}, {-0.05, 0.62}, {-0.48, 0.25}, {-0.8, 0.25}}};
  pp::Path lines;
  lines.polygon(speaker);
  if (muted) {
    lines.move_to({0.27, -0.27}).line_to({0.8, 0.27}).move_to({0.8, -0.27}).line_to({0.27, 0.27});
  } else {
    constexpr double spread = 0.75;
    for (const double reach : {0.4, 0.75}) {
      lines.move_to(pp::direction(-spread) * reach).arc({}, reach, -spread, spread);
    }
  }
  list.stroke(lines, faded(palette::black, 0.35), {.width = 0.26, .cap = pp::Cap::round});
  list.stroke(lines, ink, {.width = 0.11, .cap = pp::Cap::round});
}

}  // namespace

void draw_hud(pp::DrawList& list, const State& state) {
  if (state.state == Mode::demo) {
    draw_title(list);
  } else if (state.state == Mode::play) {
    draw_score(list, state.score);
  } else {
    draw_end_screen(list, state);
  }
  draw_sound_button(list, state.muted);
}

}  // namespace candle
