#include "view/pause.hpp"

#include <fmt/core.h>

#include "playproof/pause.hpp"

#include "sim/lookup.hpp"
#include "view/icons.hpp"
#include "view/strings.hpp"

namespace bonemaze {
namespace {

constexpr double list_top = 70;
constexpr double column_width = 312;

void draw_relic_list(const Page& page, double bottom) {
  std::vector<Relic> held;
  std::ranges::copy_if(every<Relic>(), std::back_inserter(held),
                       [&](Relic relic) { return stacks(page.state, relic) > 0; });
  const auto count = static_cast<int>(held.size());
  if (count == 0) {
    page.centred(
        "hud.advice",
        page.view.say("The relics that you find are listed here", "찾은 유물이 여기에 적힌다"),
        (list_top + bottom) / 2, small_letters, faint_color);
    return;
  }
  const int columns = page.portrait || count <= 5 ? 1 : 2;
  const int rows = (count + columns - 1) / columns;
  const double pitch = std::min(42.0, (bottom - list_top) / rows);
  // With room for two lines, the second says what the relic does.
  const bool explains = pitch >= 38;
  for (int i = 0; i < count; ++i) {
    const int column = i / rows;
    const Vec2 at{page.size.x / 2 + column_width * (column - columns / 2.0),
                  list_top + pitch * (i % rows + 0.5)};
    const int stack = stacks(page.state, held[i]);
    const Entry entry = entry_of(page.view, held[i]);
    const auto item = page.list.label("hud.relic");
    draw_medallion(page.list, icon_of(held[i]), at + Vec2{12, 0}, std::min(12.0, 0.47 * pitch),
                   rgb(0x5A5468));
    page.list.text(fmt::format("{}{}: {}", entry.name, stack > 1 ? fmt::format(" ×{}", stack) : "",
                               figure_words(page.view, page.world.tuning, held[i], stack)),
                   at + Vec2{30, explains ? -9.0 : 0},
                   lettering(small_letters, gold_color, column_width - 32, pp::Align::left));
    if (explains) {
      page.list.text(entry.about, at + Vec2{30, 9},
                     lettering(small_letters, faint_color, column_width - 32, pp::Align::left));
    }
  }
}

}  // namespace

void draw_pause(const Page& page) {
  const pp::View& view = page.view;
  page.veil(0.82);
  page.centred("hud.title", view.say("Paused", "일시 정지"), 36, 28);
  draw_relic_list(page, pause_option(view.window, 0, 3).y / page.unit - 8);
  const auto pixels = page.list.save();
  page.list.scale(1 / page.unit);
  draw_pause_options(page.list,
                     std::array{view.say("Go on", "계속"), view.say("Restart", "새로 시작"),
                                view.say("Quit", "그만두기")},
                     page.state.pause_option, {parchment_color, void_color});
}

}  // namespace bonemaze
