#include "view/screens.hpp"

#include <fmt/core.h>

#include "sim/step.hpp"
#include "view/hud.hpp"
#include "view/icons.hpp"
#include "view/strings.hpp"
#include "view/theme.hpp"

namespace bonemaze {
namespace {

void draw_veil(const Page& page, double opacity) {
  const auto item = page.list.label("veil");
  page.list.fill_rect(pp::Rect::between({}, page.size), faded(void_color, opacity));
}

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
  list.text(entry.about, corner + (page.portrait ? Vec2{154, 31} : Vec2{9, 55}),
            {.size = 11.5,
             .color = chosen ? parchment_color : faint_color,
             .max_width = page.portrait ? 158.0 : 130.0,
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
               y + 23, 13, faint_color);
  page.centred("hud.score", fmt::format("{} {}", view.say("Score", "점수"), state.score), y + 56,
               24, gold_color);
  page.centred("hud.best", fmt::format("{} {}", view.say("Best", "최고"), state.best), y + 82, 13,
               faint_color);
  const auto held = std::ranges::count_if(state.relics, [](int count) { return count > 0; });
  const int columns = std::clamp(static_cast<int>(held), 1, 15);
  draw_relics(page, {page.size.x / 2 - relic_pitch * (columns - 1) / 2, y + 112}, columns);
}

}  // namespace

void draw_title(const Page& page) {
  const pp::View& view = page.view;
  draw_veil(page, 0.15);
  const double top = page.portrait ? 0.14 * page.size.y : 44;
  page.centred("hud.title", view.say("BONEMAZE", "해골 미궁"), top, 52, bone_color);
  page.centred("hud.motto",
               view.say("Three floors down, a king is waiting", "세 층 아래에서 왕이 기다린다"),
               0.86 * page.size.y - 24, 14, gold_color);
  draw_prompt(page,
              view.touch ? view.say("Touch to begin", "터치해서 시작")
                         : view.say("Press to begin", "눌러서 시작"),
              0.86 * page.size.y);
}

void draw_hero_cards(const Page& page) {
  const pp::View& view = page.view;
  const double middle = page.size.y / 2;
  page.centred("hud.title", view.say("Choose your hero", "영웅을 고르자"),
               middle - (page.portrait ? 270 : 152), 24);
  for (const HeroKind hero : every<HeroKind>()) {
    draw_card(page, hero);
  }
  page.centred("hud.prompt",
               view.touch
                   ? view.say("Touch the card again to set out", "카드를 한 번 더 터치해 출발")
                   : view.say("Enter, or press the card again, to set out",
                              "Enter 또는 카드를 한 번 더 눌러 출발"),
               middle + (page.portrait ? 305 : 166), 11, faint_color);
}

void draw_pause(const Page& page) {
  const pp::View& view = page.view;
  draw_veil(page, 0.6);
  const double middle = page.size.y / 2;
  page.centred("hud.title", view.say("Paused", "일시 정지"), middle - 30, 32);
  draw_prompt(page,
              view.touch ? view.say("Touch to go on", "터치해서 계속")
                         : view.say("Press to go on", "눌러서 계속"),
              middle + 12);
  const std::string_view sound = page.state.muted ? view.say("M: sound is off", "M: 소리 꺼짐")
                                                  : view.say("M: sound is on", "M: 소리 켜짐");
  page.centred("hud.sound",
               view.touch && !page.state.muted
                   ? view.say("The button at the right mutes", "오른쪽 버튼으로 소리 끄기")
                   : sound,
               middle + 38, 12, faint_color);
}

void draw_result(const Page& page) {
  const pp::View& view = page.view;
  const bool won = page.state.screen == Screen::victory;
  const double middle = page.size.y / 2;
  draw_veil(page, 0.7);
  {
    const auto item = page.list.label("emblem");
    draw_icon(page.list, won ? icon_of(Reward::boss) : icon_of(Relic::guardian_skull),
              {page.size.x / 2, middle - 135}, 20);
  }
  page.centred("hud.title",
               won ? view.say("The Bone King is dust", "해골 왕을 쓰러뜨렸다")
                   : view.say("The maze keeps your bones", "미궁에 뼈를 묻었다"),
               middle - 88, 30, won ? gold_color : rgb(0xFF6B5C));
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
