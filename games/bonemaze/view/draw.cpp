#include "view/draw.hpp"

#include "playproof/touch.hpp"

#include "sim/room.hpp"
#include "view/actors.hpp"
#include "view/attacks.hpp"
#include "view/camera.hpp"
#include "view/dungeon.hpp"
#include "view/effects.hpp"
#include "view/hud.hpp"
#include "view/pause.hpp"
#include "view/screens.hpp"
#include "view/theme.hpp"
#include "view/treasure.hpp"

namespace bonemaze {
namespace {

constexpr Color lantern_color = rgb(0xFFE2B8);
constexpr double room_fade_seconds = 0.3;
/// The hero who stands there is not the one who was in the dungeon a tick before.
constexpr int id_in_lineup = -1;

void keep_fight_clear(pp::DrawList& list, const State& state) {
  const auto keep = [&](std::string_view name, Vec2 at, double low, double high) {
    const std::optional<Vec2> top = list.project(pp::above(at - Vec2{0.4, 0}, high));
    const std::optional<Vec2> foot = list.project(pp::above(at + Vec2{0.4, 0.2}, low));
    if (top && foot) {
      list.keep_clear(name, pp::Rect::between(*top, *foot));
    }
  };
  keep("the hero", state.hero.at, 0, 1.7);
  for (const Enemy& enemy : state.enemies) {
    keep("an enemy", enemy.at, 0, 1.5);
  }
  for (int door = 0; door < state.doors.size(); ++door) {
    keep("a door", door_place(door, state.doors.size()), 0, door_icon_height);
  }
}

void draw_dungeon(pp::DrawList& list, const World& world, const State& state) {
  list.begin_scene(room_camera(list.view().window), lighting_of(state));
  list.light({pp::above(state.hero.at + Vec2{0, 0.8}, 2.8), lantern_color, 0.75, 7});
  draw_room(list, state, seconds_of(state));
  if (state.layout == Layout::market) {
    draw_stall(list, state);
  } else {
    draw_obstacles(list, state);
  }
  draw_treasure(list, state);
  draw_actors(list, world, state);
  draw_solid_missiles(list, world, state);

  draw_shadows(list, world, state);
  draw_warnings(list, world, state);
  draw_room_glow(list, state, seconds_of(state));
  draw_glowing_missiles(list, world, state);
  draw_wares(list, world, state);
  draw_effects(list, world, state);
  if (state.screen != Screen::title) {
    draw_door_icons(list, state);
  }
  if (state.screen == Screen::play && !state.paused) {
    keep_fight_clear(list, state);
  }
}

void draw_lineup(pp::DrawList& list, const State& state) {
  const pp::Window window = list.view().window;
  const double seconds = state.screen_ticks * tick_seconds;
  State porch;
  porch.doors.push_back(Reward::entrance);
  list.begin_scene(lineup_camera(window), lighting_of(porch));
  draw_room(list, porch, seconds);
  for (const HeroKind hero : every<HeroKind>()) {
    const Vec2 place = lineup_place(hero, window);
    Stance stance = standing(list, role_of(hero), place, {-0.06 * place.x, 1}, seconds + place.x);
    stance.figure.claims.id = id_in_lineup;
    if (hero == state.choice) {
      list.light({pp::above(place + Vec2{0, 1.3}, 2.2), lantern_color, 1.1, 4});
    } else {
      stance.material.tint = rgb(0xB4B0C0);
    }
    draw_figure(list, spelling(hero), stance);
  }
  for (const HeroKind hero : every<HeroKind>()) {
    draw_shadow(list, lineup_place(hero, window), 0.5);
  }
  draw_room_glow(list, porch, seconds);
  const auto floor = list.on_floor();
  list.stroke_circle(lineup_place(state.choice, window), 0.75, gold_color, 0.06);
}

/// Every mesh is sent to GL, and every shader compiled, before the first fight.
void draw_everything_once(pp::DrawList& list) {
  for (int floor = 0; floor < floors_in_run; ++floor) {
    list.mesh(masonry_of(floor).shell, {});
  }
  for (const HeroKind hero : every<HeroKind>()) {
    draw_figure(list, spelling(hero), standing(list, role_of(hero), {}, {0, 1}, 0));
  }
  for (const EnemyKind enemy : every<EnemyKind>()) {
    draw_figure(list, spelling(enemy), standing(list, role_of(enemy), {}, {0, 1}, 0));
  }
  draw_figure(list, "merchant", standing(list, merchant_role(), {}, {0, 1}, 0));
  for (const MarkKind kind : every<MarkKind>()) {
    draw_mark(list, {.kind = kind, .amount = 1, .toward = {1, 0}}, 0.1);
  }
  draw_orb(list, {}, lantern_color);
  draw_bolt(list, {.toward = {1, 0}}, 0);
}

/// A room opens out of the dark, and the window's rim reddens when the hero is hurt.
void draw_washes(pp::DrawList& list, const State& state) {
  const pp::Window window = list.view().window;
  const pp::Rect whole = pp::Rect::between({}, window.size());
  const double dark = 1 - pp::progress(state.room_ticks * tick_seconds, 0, room_fade_seconds);
  list.fill_rect(whole, faded(void_color, 0.85 * dark));
  if (state.hero.mercy > 0) {
    const Color red = rgb(0xD01010, 0.4 * pp::progress(state.hero.mercy, 0, ticks(0.5)));
    list.fill_rect(whole, pp::Paint::elliptical(window.centre(), window.centre() * 1.35,
                                                {{0.55, faded(red, 0)}, {1, red}}));
  }
}

void draw_screen(const Page& page) {
  switch (page.state.screen) {
    case Screen::title:
      return draw_title(page);
    case Screen::heroes:
      return draw_hero_cards(page);
    case Screen::play:
      return page.state.paused ? draw_pause(page) : draw_hud(page);
    case Screen::result:
    case Screen::victory:
      return draw_result(page);
  }
}

}  // namespace

void draw(const World& world, const State& state, const pp::View& view, pp::DrawList& list) {
  list.clear(void_color);
  if (state.screen == Screen::heroes) {
    draw_lineup(list, state);
  } else {
    draw_dungeon(list, world, state);
    draw_washes(list, state);
  }
  list.on_loading([&] { draw_everything_once(list); });
  list.apply({.bloom = view.effects_shed < 1 ? 0.45 : 0, .bloom_threshold = 0.78});

  const Page page{list, world, state};
  const bool runs = state.screen == Screen::play && !state.paused;
  const pp::Rect pause = pause_button(view.window);
  list.place_page_buttons({runs ? pp::Rect{} : pp::corner_button,
                           {pause.x - (runs ? pause.width : 0), 0, pause.width, pause.height}});
  const auto scaled = list.save();
  list.scale(page.unit);
  draw_screen(page);
  list.on_loading([&] { draw_loading_screen(page); });
}

}  // namespace bonemaze
