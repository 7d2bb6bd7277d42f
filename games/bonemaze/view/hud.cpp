#include "view/hud.hpp"

#include <fmt/core.h>

#include "playproof/pause.hpp"

#include "sim/loot.hpp"
#include "sim/room.hpp"
#include "sim/skills.hpp"
#include "view/icons.hpp"
#include "view/shapes.hpp"
#include "view/strings.hpp"

namespace bonemaze {
namespace {

using pp::Align;
using pp::Rect;

constexpr Rect health_bar{10, 12, 110, 19};
constexpr double map_pitch = 17;
constexpr double advice_seconds = 6;

void draw_bar(pp::DrawList& list, Rect box, double share, Color color) {
  list.fill_rect(box.grown(2), rgb(0x0B0910), 4);
  list.fill_rect(box, rgb(0x3A2430), 2);
  list.fill_rect(
      {box.x, box.y, box.width * pp::clamp01(share), box.height},
      pp::Paint::linear({0, box.y}, {0, box.bottom()}, {{0, color}, {1, shaded(color, 0.65)}}), 2);
}

void draw_vitals(const Page& page) {
  const State& state = page.state;
  {
    const auto item = page.list.label("hud.health");
    draw_bar(page.list, health_bar, 1.0 * state.hp / std::max(1, state.max_hp), rgb(0xF0453A));
    page.list.text(fmt::format("{} / {}", state.hp, state.max_hp), health_bar.centre(),
                   lettering(small_letters, parchment_color, health_bar.width));
  }
  const auto item = page.list.label("hud.gold");
  const Vec2 purse = page.portrait ? Vec2{140, 22} : Vec2{17, 45};
  draw_icon(page.list, icon_of(Reward::gold), purse, 8);
  page.list.text(std::to_string(state.gold), purse + Vec2{12, 0},
                 lettering(small_letters, gold_color, 90, Align::left));
}

void draw_map(const Page& page) {
  pp::DrawList& list = page.list;
  const State& state = page.state;
  const auto item = list.label("hud.map");
  const Vec2 last{page.portrait ? 121 : page.size.x - 14, 55};
  const Vec2 first = last - Vec2{map_pitch * (rooms_on_floor - 1), 0};
  list.line(first, last, rgb(0x5A5468), {.width = 2});
  for (int room = 0; room < rooms_on_floor; ++room) {
    const Vec2 place = first + Vec2{map_pitch * room, 0};
    const bool here = room + 1 == state.room;
    if (room < state.path.size() || room + 1 == rooms_on_floor) {
      const Reward reward = room < state.path.size() ? state.path[room] : Reward::boss;
      draw_medallion(list, icon_of(reward), place, here ? 9 : 7,
                     here ? parchment_color : rgb(0x5A5468));
    } else {
      list.fill_circle(place, 3.5, rgb(0x5A5468));
    }
  }
  list.text(
      fmt::format("{}  {}-{}", floor_name(page.view, floor_index(state)), state.floor, state.room),
      {page.size.x - 8, page.portrait ? 55.0 : 76},
      lettering(small_letters, faint_color, 120, Align::right));
}

/// `waiting` is the share of its cooldown that is left.
void draw_button(const Page& page, std::string_view name, Button button, const Icon& icon,
                 std::string_view word, double waiting) {
  pp::DrawList& list = page.list;
  const auto item = list.label(name);
  const Vec2 centre = button.centre / page.unit;
  const double radius = button.radius / page.unit;
  draw_medallion(list, icon, centre, radius, waiting > 0 ? rgb(0x5A5468) : parchment_color);
  if (waiting > 0) {
    const double top = -pp::pi / 2;
    list.fill(pp::Path().move_to(centre).arc(centre, 0.88 * radius, top - pp::tau * waiting, top),
              rgb(0x0B0910, 0.72));
  }
  list.touch_target(name, target_of(button, page.view.window));
  list.text(word, centre + Vec2{0, radius + 9}, lettering(small_letters, parchment_color));
}

void draw_buttons(const Page& page) {
  const Hero& hero = page.state.hero;
  const Tuning& tuning = page.world.tuning;
  const pp::Window window = page.view.window;
  draw_button(page, "hud.roll", roll_button(window), roll_icon(),
              page.view.touch ? page.view.say("Roll", "구르기") : "Space",
              pp::progress(hero.roll_wait, 0, std::max(1, ticks(tuning.roll_cooldown))));
  draw_button(
      page, "hud.skill", skill_button(window), icon_of(hero.kind),
      page.view.touch ? page.view.say("Skill", "기술") : "E",
      pp::progress(hero.skill_wait, 0, std::max(1, skill_cooldown_ticks(tuning, page.state))));
  const auto pixels = page.list.save();
  page.list.scale(1 / page.unit);
  draw_pause_button(page.list, pause_button(window), faint_color);
}

/// Until a finger takes it, it waits faintly in the corner.
void draw_stick(const Page& page) {
  const Stick& stick = page.state.stick;
  if (!stick.is_held && !page.view.touch) {
    return;
  }
  const Vec2 rest{page.portrait ? 60.0 : 42, page.size.y - (page.portrait ? 54 : 48)};
  const auto item = page.list.label("stick", {.may_hide = true});
  page.list.fade(stick.is_held ? 0.7 : 0.25);
  page.list.stroke_circle(stick.is_held ? stick.base / page.unit : rest, full_tilt + 8,
                          parchment_color, 2);
  page.list.fill_circle(stick.is_held ? stick.at / page.unit : rest, 15, parchment_color);
}

/// The middle of the strip under the room, for a boss's health or a ware's name.
Vec2 footer(const Page& page) {
  return {page.size.x / 2, page.size.y - (page.portrait ? 120 : 21)};
}

void draw_boss_bar(const Page& page, const Enemy& boss) {
  const auto item = page.list.label("hud.boss");
  const Rect bar = Rect::around(footer(page) + Vec2{0, 10}, {280, 9});
  draw_bar(page.list, bar, 1.0 * boss.hp / std::max(1, boss.max_hp),
           boss.phase > 1 ? rgb(0xFF8A26) : rgb(0xC257F0));
  for (const double share : figures(page.world.tuning, boss.kind).phase_shares) {
    if (share > 0) {
      page.list.fill_rect({bar.x + bar.width * share - 1, bar.y, 2, bar.height}, parchment_color);
    }
  }
  page.list.text(boss_name(page.view, boss.kind), footer(page) - Vec2{0, 7},
                 lettering(small_letters, parchment_color, bar.width));
}

/// A wide window has two lines, so there an entry with a remark goes on one.
void draw_note(const Page& page, const Entry& entry, Color color, const std::string& remark = "",
               Color remark_color = parchment_color) {
  constexpr double line_height = 18;
  std::vector<std::pair<std::string, Color>> lines{{std::string(entry.name), color},
                                                   {std::string(entry.about), parchment_color}};
  if (!remark.empty() && !page.portrait) {
    lines = {{fmt::format("{}: {}", entry.name, entry.about), color}};
  }
  lines.insert(lines.end(), remark.empty() ? 0 : 1, {remark, remark_color});
  const auto item = page.list.label("hud.note");
  const Rect box = Rect::around(
      footer(page),
      {page.portrait ? 344.0 : 440, line_height * static_cast<double>(lines.size()) + 2});
  page.list.fill_rect(box, panel_color, 6);
  double y = box.y + 1 - line_height / 2;
  for (const auto& [words, ink] : lines) {
    page.list.text(words, {box.centre().x, y += line_height},
                   lettering(small_letters, ink, box.width - 8));
  }
}

/// How to get a ware, or why it cannot be had.
std::string terms_of(const pp::View& view, const State& state, const Prize& ware) {
  if (ware.price > state.gold) {
    return fmt::format(fmt::runtime(view.say("You need {} more gold", "금화가 {} 모자라다")),
                       ware.price - state.gold);
  }
  if (!can_take(state, ware)) {
    return std::string(ware.kind == PrizeKind::potion
                           ? view.say("Your health is full", "체력이 이미 가득하다")
                           : view.say("You can hold no more of these", "더는 가질 수 없다"));
  }
  return ware.price > 0
             ? fmt::format(fmt::runtime(view.say("Stand still beside it to buy it for {}",
                                                 "곁에 멈춰 서면 금화 {}에 산다")),
                           ware.price)
             : std::string(
                   view.say("Stand still beside one to take it", "곁에 멈춰 서면 하나를 얻는다"));
}

const Prize* ware_at_hand(const State& state) {
  constexpr double reading_distance = 2.4;
  const Prize* nearest = nullptr;
  double least = reading_distance;
  for (const Prize& prize : state.prizes) {
    if (is_on_pedestal(prize) && !prize.taken && within(prize.at, state.hero.at, least)) {
      nearest = &prize;
      least = distance(prize.at, state.hero.at);
    }
  }
  return nearest;
}

void draw_footer(const Page& page) {
  const State& state = page.state;
  const pp::View& view = page.view;
  const Mark* found = std::ranges::find(state.marks, MarkKind::relic, &Mark::kind);
  if (const Enemy* boss = boss_in(state)) {
    draw_boss_bar(page, *boss);
  } else if (found != state.marks.end()) {
    draw_note(page, entry_of(view, numbered<Relic>(found->amount)), gold_color);
  } else if (const Prize* ware = ware_at_hand(state)) {
    draw_note(page,
              ware->kind == PrizeKind::potion ? potion_entry(view) : entry_of(view, ware->relic),
              gold_color, terms_of(view, state, *ware),
              can_take(state, *ware) ? rgb(0x8CE8A8) : rgb(0xFF9A8C));
  } else if (depth(state) == 1 && state.room_ticks < ticks(advice_seconds)) {
    draw_note(page,
              {view.touch ? view.say("Drag anywhere to move", "아무 데나 끌어서 이동")
                          : view.say("Move with WASD, the arrows or a drag",
                                     "WASD, 방향키, 드래그로 이동"),
               view.say("You attack by yourself. Keep out of the red.",
                        "공격은 자동. 붉은 바닥을 피하자.")},
              parchment_color);
  } else if (depth(state) == 1 && state.doors_open) {
    draw_note(
        page,
        {view.say("Choose a door", "문을 고르자"),
         view.say("Its icon shows what lies behind it.", "문 위의 그림이 다음 방의 보상이다.")},
        parchment_color);
  }
}

}  // namespace

void draw_relics(const Page& page, Vec2 first, int columns, double pitch) {
  const auto item = page.list.label("hud.relics");
  int shown = 0;
  for (const Relic relic : every<Relic>()) {
    const int count = std::min(stacks(page.state, relic), most_stacks);
    if (count == 0) {
      continue;
    }
    const int row = shown / columns;
    const Vec2 place = first + Vec2{1.0 * (shown++ % columns), 1.0 * row} * pitch;
    draw_medallion(page.list, icon_of(relic), place, 0.47 * pitch, rgb(0x5A5468));
    for (int pip = 0; count > 1 && pip < count; ++pip) {
      page.list.fill_circle(place + Vec2{4.5 * pip - 2.25 * (count - 1), 8.5}, 1.8, gold_color);
    }
  }
}

void draw_hud(const Page& page) {
  draw_vitals(page);
  draw_relics(page, page.portrait ? Vec2{14, 79} : Vec2{19, 69}, page.portrait ? 20 : 2,
              page.portrait ? 17.4 : relic_pitch);
  draw_map(page);
  draw_buttons(page);
  draw_footer(page);
  draw_stick(page);
}

}  // namespace bonemaze
