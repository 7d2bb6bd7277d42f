#include "view/screens.hpp"

#include <fmt/core.h>

#include "sim/step.hpp"
#include "view/hud.hpp"
#include "view/icons.hpp"
#include "view/strings.hpp"
#include "view/theme.hpp"

namespace bonemaze {
namespace {

void draw_prompt(const Page& page, std::string_view words, double y) {
  const double pulse = 0.8 + 0.2 * pp::cos(4 * page.state.screen_ticks * tick_seconds);
  page.centred("hud.prompt", words, y, 15, faded(parchment_color, pulse));
}

void draw_card(const Page& page, HeroKind hero) {
  pp::DrawList& list = page.list;
  const auto item = list.label("hud.card");
  const Card card = hero_card(page.view.window, hero);
  const pp::Rect box = pp::Rect::around(card.centre / page.unit, card.size / page.unit);
  list.touch_target("hud.card", pp::Rect::around(card.centre, card.size));
  const bool chosen = hero == page.state.choice;
  list.fill_rect(box, chosen ? rgb(0x2E2540, 0.92) : panel_color, 6);
  list.stroke(pp::Path().rect(box, 6), chosen ? gold_color : rgb(0x5A5468), {chosen ? 2.0 : 1.0});
  const Entry entry = entry_of(page.view, hero);
  const Vec2 corner{box.x, box.y};
  draw_icon(list, icon_of(hero), corner + (page.portrait ? Vec2{28, 31} : Vec2{20, 20}), 11);
  list.text(entry.name, corner + (page.portrait ? Vec2{50, 31} : Vec2{38, 20}),
            lettering(16, chosen ? gold_color : parchment_color, 92, pp::Align::left));
  list.text(entry.about, corner + (page.portrait ? Vec2{150, 31} : Vec2{7, 57}),
            {.size = small_letters,
             .color = chosen ? parchment_color : faint_color,
             .max_width = page.portrait ? 164.0 : 144.0,
             .line_spacing = 1.45});
}

void draw_tally(const Page& page, double y) {
  const State& state = page.state;
  const pp::View& view = page.view;
  const int seconds = state.clock / ticks_per_second;
  page.centred("hud.reached",
               fmt::format("{} · {} {}-{}", entry_of(view, state.hero.kind).name,
                           floor_name(view, floor_index(state)), state.floor, state.room),
               y, 15);
  page.centred("hud.tally",
               fmt::format("{} {} · {} {}:{:02}", view.say("Slain", "처치"), state.kills,
                           view.say("Time", "시간"), seconds / 60, seconds % 60),
               y + 23, small_letters, faint_color);
  page.centred("hud.score", fmt::format("{} {}", view.say("Score", "점수"), state.score), y + 56,
               24, gold_color);
  page.centred("hud.best", fmt::format("{} {}", view.say("Best", "최고"), state.best), y + 82,
               small_letters, faint_color);
  const auto held = std::ranges::count_if(state.relics, [](int count) { return count > 0; });
  const int columns = std::clamp(static_cast<int>(held), 1, 15);
  draw_relics(page, {page.size.x / 2 - relic_pitch * (columns - 1) / 2, y + 112}, columns);
}

}  // namespace

void draw_title(const Page& page) {
  const pp::View& view = page.view;
  page.veil(0.15);
  const double top = page.portrait ? 0.14 * page.size.y : 44;
  page.centred("hud.title", view.say("BONEMAZE", "해골 미궁"), top, 52, bone_color);
  page.centred("hud.motto",
               view.say("Three floors down, a king is waiting", "세 층 아래에서 왕이 기다린다"),
               0.86 * page.size.y - 24, 14, gold_color);
  const SavedRun& run = page.state.progress.run;
  const std::string_view start = view.touch ? view.say("Touch to begin", "터치해서 시작")
                                            : view.say("Press to begin", "눌러서 시작");
  draw_prompt(page,
              run.exists
                  ? fmt::format(fmt::runtime(view.say("Press to go on with your run, at {}-{}",
                                                      "눌러서 {}-{}부터 이어 하기")),
                                run.floor, run.room)
                  : std::string(start),
              0.86 * page.size.y);
  if (page.state.progress.best > 0) {
    page.centred("hud.record",
                 fmt::format("{} {}", view.say("Best", "최고"), page.state.progress.best),
                 0.86 * page.size.y + 24, small_letters, faint_color);
  }
}

void draw_hero_cards(const Page& page) {
  const pp::View& view = page.view;
  const double middle = page.size.y / 2;
  page.centred("hud.title", view.say("Choose your hero", "영웅을 고르자"),
               middle - (page.portrait ? 256 : 152), 24);
  for (const HeroKind hero : every<HeroKind>()) {
    draw_card(page, hero);
  }
  page.centred("hud.prompt",
               view.touch
                   ? view.say("Touch the card again to set out", "카드를 한 번 더 터치해 출발")
                   : view.say("Enter, or press the card again, to set out",
                              "Enter 또는 카드를 한 번 더 눌러 출발"),
               middle + (page.portrait ? 305 : 167), small_letters, faint_color);
}

void draw_result(const Page& page) {
  const pp::View& view = page.view;
  const bool won = page.state.screen == Screen::victory;
  const double middle = page.size.y / 2;
  page.veil(0.7);
  {
    const auto item = page.list.label("emblem");
    draw_icon(page.list, won ? icon_of(Reward::boss) : icon_of(Relic::guardian_skull),
              {page.size.x / 2, middle - 140}, 20);
  }
  page.centred("hud.title",
               won ? view.say("The Bone King is dust", "해골 왕을 쓰러뜨렸다")
                   : view.say("The maze keeps your bones", "미궁에 뼈를 묻었다"),
               middle - (won ? 88 : 100), won ? 30 : 26, won ? gold_color : rgb(0xFF6B5C));
  if (!won) {
    page.centred("hud.culprit", culprit_words(view, page.state.culprit), middle - 70, 16,
                 rgb(0xFFB3A8));
  }
  draw_tally(page, middle - 45);
  if (page.state.screen_ticks >= result_lock_ticks) {
    draw_prompt(page,
                view.touch ? view.say("Touch to play again", "터치해서 다시")
                           : view.say("Press to play again", "눌러서 다시"),
                middle + 130);
  }
}

void draw_loading_screen(const Page& page) {
  page.list.fill_rect(pp::Rect::between({}, page.size), void_color);
  page.centred("loading", page.view.say("Loading", "불러오는 중"), page.size.y / 2, 16,
               faint_color);
}

}  // namespace bonemaze
