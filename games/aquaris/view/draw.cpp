#include "view/draw.hpp"

#include "view/hud.hpp"
#include "view/palette.hpp"
#include "view/sprites.hpp"

namespace aquaris {
namespace {

using pp::Rect;
using pp::Vec2;

constexpr Vec2 logical_size{800, 600};
constexpr double tile_pixels = 28;
/// A window with this short a side, or more, has tiles of at least that size.
constexpr double phone_side = 390;
constexpr double shot_tiles = 2.0 / 7;
/// What is nearer than this to the diver, in tiles, must not be covered.
constexpr double tiles_of_concern = 4;

/// The game has no walls, so anything may swim behind anything else.
constexpr pp::Visibility may_hide{.may_hide = true};

/// A box of the world, moved and sized to whole window pixels so that no edge is smoothed.
Rect on_pixels(const pp::DrawList& list, Vec2 centre, Vec2 size) {
  const Vec2 origin = list.to_window({});
  const double scale = list.to_window({1, 0}).x - origin.x;
  const auto whole = [](Vec2 v) { return Vec2{std::round(v.x), std::round(v.y)}; };
  const Vec2 pixels = whole(size * scale);
  const Vec2 corner = whole(list.to_window(centre) - pixels / 2 + Vec2{1e-6, 1e-6});
  return Rect::between((corner - origin) / scale, (corner + pixels - origin) / scale);
}

void draw_sea(pp::DrawList& list) {
  const auto item = list.label("sea");
  const Rect sea = on_pixels(list, {}, Vec2{sea_half_width, sea_half_height} * 2);
  const Rect tile{sea.x, sea.y, sea.width / (2 * sea_half_width),
                  sea.height / (2 * sea_half_height)};
  list.fill_rect(sea,
                 pp::Paint::pattern(texture_of(list, Sprite::water), tile, pp::Sampling::nearest));
}

void draw_figure(pp::DrawList& list, std::string_view name, Sprite sprite, Vec2 at, bool faces_left,
                 pp::Visibility visibility) {
  const auto item = list.label(name, visibility);
  list.sprite(texture_of(list, sprite), on_pixels(list, at, {1, 1}), {.mirrored = faces_left});
}

/// Square specks that fly out in a ring. `age` runs from 0 to 1.
void draw_burst(pp::DrawList& list, std::string_view name, Vec2 centre, double age, double reach,
                pp::Color color) {
  if (age >= 1) {
    return;
  }
  const auto item = list.label(name, may_hide);
  const int specks = 4 * static_cast<int>(2 * reach + 1);
  for (int speck = 0; speck < specks; ++speck) {
    const Vec2 way = pp::direction(pp::tau * speck / specks);
    list.fill_rect(
        on_pixels(list, centre + way * reach * pp::lerp(0.35, 1, pp::ease_out_cubic(age)),
                  Vec2{3, 3} / 14),
        faded(color, 1 - age * age));
  }
}

void draw_marks(pp::DrawList& list, const Tuning& tuning, const State& state) {
  const auto age_of = [](int ticks_left, int ticks) {
    return 1 - pp::progress(ticks_left, 0, ticks);
  };
  const int since_relic = tuning.relic_cooldown_ticks - state.relic_cooldown_ticks;
  draw_burst(list, "mark.hit", state.enemy.position(), age_of(state.marks.hit, hit_mark_ticks),
             state.enemy.alive() ? 1 : 2, pp::rgb(0xFFFFFF));
  draw_burst(list, "mark.gem", gem_position(tuning), age_of(state.marks.gem, gem_mark_ticks), 2,
             pp::rgb(0x9CFFD9));
  draw_burst(list, "mark.relic", state.player,
             state.relic_cooldown_ticks > 0 ? since_relic / 48.0 : 1, tuning.relic_range,
             banner_color);
  draw_burst(list, "mark.death", state.player, age_of(state.marks.death, death_mark_ticks), 2.5,
             harm_color);
  if (state.enemy.alive() && enemy_distance(state) < tuning.contact_range) {
    const auto item = list.label("mark.bite", may_hide);
    list.stroke(pp::Path().rect(on_pixels(list, state.player, {1.3, 1.3})), harm_color,
                {.width = 1.0 / 7});
  }
}

void keep_near_things_clear(pp::DrawList& list, const Tuning& tuning, const State& state) {
  const auto keep = [&](const char* name, Vec2 at, bool exists) {
    if (exists && !state.paused && distance(at, state.player) < tiles_of_concern) {
      list.keep_clear(name, Rect::between(list.to_window(at - Vec2{0.5, 0.5}),
                                          list.to_window(at + Vec2{0.5, 0.5})));
    }
  };
  keep("the diver", state.player, true);
  keep("the enemy", state.enemy.position(), state.enemy.alive());
  keep("the gem", gem_position(tuning), state.gems == 0);
}

void draw_world(pp::DrawList& list, const World& world, const State& state, double scale) {
  const auto camera = list.look_at(state.player, tile_pixels * scale);
  draw_sea(list);
  if (state.gems == 0) {
    draw_figure(list, "gem", Sprite::gem, gem_position(world.tuning), false, may_hide);
  }
  if (state.enemy.alive()) {
    draw_figure(list, "enemy", Sprite::enemy, state.enemy.position(),
                state.player.x < state.enemy.x, may_hide);
  }
  for (const Shot& shot : state.shots) {
    const auto item = list.label("shot", may_hide);
    list.fill_rect(on_pixels(list, shot.position, {shot_tiles, shot_tiles}), shot_color);
  }
  draw_figure(list, "player", Sprite::player, state.player, state.facing.x < 0, {});
  draw_marks(list, world.tuning, state);
  keep_near_things_clear(list, world.tuning, state);
}

}  // namespace

void draw(const World& world, const State& state, const pp::View& view, pp::DrawList& list) {
  const double scale =
      std::max(std::min(view.window.width / logical_size.x, view.window.height / logical_size.y),
               std::min(1.0, view.window.short_side() / phone_side));
  list.clear(deep_color);
  draw_world(list, world, state, scale);
  draw_hud(list, world, state, scale);
}

}  // namespace aquaris
