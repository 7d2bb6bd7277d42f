#include "view/hud.hpp"

#include "playproof/touch.hpp"

#include "sim/controls.hpp"
#include "view/palette.hpp"

namespace candle {
namespace {

// In shares of the window's short side.
constexpr double large_text = 0.075;
constexpr double medium_text = 0.045;
constexpr double small_text = 0.032;
constexpr double margin = 0.03;

/// Until the best walk is this long, the first gusts are explained.
constexpr int metres_of_a_learner = 20;

pp::Color ink_of(const Moment& moment) {
  return faded(moment.tuning.hanji, 0.85);
}

pp::TextStyle text_style(const Moment& moment, double size) {
  const double unit = moment.short_side;
  // The outline keeps the words apart from a paper door behind them.
  return {.size = std::max(size * unit, std::min(pp::least_phone_text, 0.04 * unit)),
          .color = ink_of(moment),
          .max_width = moment.window.width - 2 * margin * unit,
          .outline = faded(palette::black, 0.7),
          .outline_width = 0.005 * unit};
}

std::string metres(int count) {
  return std::to_string(count) + " m";
}

/// Lines across the middle of the window. `row` is a share of its height.
struct Lines {
  pp::DrawList& list;
  const Moment& moment;

  void add(std::string_view name, std::string_view words, double row, double size) const {
    pp::TextStyle style = text_style(moment, size);
    style.align = pp::Align::centre;
    list.text(name, words, {moment.window.centre().x, row * moment.window.height}, style);
  }
};

void draw_title(const Lines& lines) {
  const pp::View& view = lines.list.view();
  lines.add("hud.title", view.say("Keep the Candle", "촛불 지키기"), 0.16, large_text);
  lines.add("hud.prompt",
            view.say("Press to start — hold to shield, release to walk",
                     "눌러서 시작 — 누르고 있으면 가리기, 떼면 걷기"),
            0.24, small_text);
  lines.add("hud.lesson",
            view.say("When a paper door rattles, wind follows", "문이 덜컹거리면 곧 바람이 분다"),
            0.24 + 0.055 * view.window.short_side() / view.window.height, small_text);
}

void draw_round(const Lines& lines) {
  const State& state = lines.moment.state;
  const pp::View& view = lines.list.view();
  pp::TextStyle style = text_style(lines.moment, medium_text);
  style.baseline = pp::Baseline::top;
  lines.list.text("hud.score", metres(state.score),
                  pp::Vec2{margin, margin} * lines.moment.short_side, style);
  const Gust& gust = state.blowing ? state.gust : state.next_gust;
  if (state.paused) {
    lines.add("hud.paused", view.say("Paused — press to go on", "멈춤 — 눌러서 계속"), 0.24,
              medium_text);
  } else if (gust.told && gust.number <= 2 && state.best < metres_of_a_learner) {
    lines.add("hud.lesson",
              view.say("Wind from the door — hold to shield", "문에서 바람이 온다 — 눌러서 가리기"),
              0.24, medium_text);
  }
}

void draw_end_screen(const Lines& lines) {
  const State& state = lines.moment.state;
  const pp::View& view = lines.list.view();
  lines.add("hud.cause",
            state.gust.side == Side::left
                ? view.say("Blown out from the left door", "왼쪽 문 바람에 꺼졌다")
                : view.say("Blown out from the right door", "오른쪽 문 바람에 꺼졌다"),
            0.30, medium_text);
  lines.add("hud.score", metres(state.score), 0.40, large_text);
  lines.add("hud.best", std::string(view.say("Best ", "최고 ")) + metres(state.best), 0.48,
            small_text);
  lines.add("hud.retry", view.say("Press to retry", "눌러서 다시"), 0.56, small_text);
}

void draw_sound_button(pp::DrawList& list, bool muted, pp::Color ink) {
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

void draw_hud(pp::DrawList& list, const Moment& moment) {
  const State& state = moment.state;
  const Lines lines{list, moment};
  if (state.state == Mode::demo) {
    draw_title(lines);
  } else if (state.state == Mode::play) {
    draw_round(lines);
  } else {
    draw_end_screen(lines);
  }
  draw_sound_button(list, state.muted, ink_of(moment));
  list.place_page_buttons({.menu = state.state == Mode::play ? pp::Rect{} : pp::corner_button});
  list.keep_clear("the flame",
                  pp::Rect::around(moment.flame_centre(), pp::Vec2{0.1, 0.1} * moment.short_side));
}

}  // namespace candle
